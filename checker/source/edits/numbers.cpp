// Edits to a constant: an initial value, a bound, a size, a modulus.

#include <cmath>

#include "checker/source/edits/editor.hpp"

namespace cpkit::code {
namespace {

/// Of a number, or of arithmetic on numbers alone.
std::optional<double> constant_value(const Editor& editor, const Expression& node) {
    using enum Expression::Kind;
    if (node.kind == number) {
        std::string digits = editor.text(node);
        std::erase_if(digits, [](char c) { return c == '_' || c == '\''; });
        return std::strtod(digits.c_str(), nullptr);
    }
    const std::string_view sign = editor.sign(node);
    if (node.children.empty()) return std::nullopt;
    const std::optional<double> last = constant_value(editor, editor.last_child(node));
    if (!last) return std::nullopt;
    if (sign == "(" && (node.kind == prefix || (node.kind == group && node.children.size() == 1)))
        return last;
    if (editor.callee(node) == "int") return last;
    const std::optional<double> first = constant_value(editor, editor.child(node, 0));
    if (node.kind != binary || !first) return std::nullopt;
    if (sign == "**") return std::pow(*first, *last);
    if (sign == "<<") return *first * std::pow(2, *last);
    if (sign == "*") return *first * *last;
    if (sign == "+" || sign == "-") return *first + (sign == "+" ? *last : -*last);
    return std::nullopt;
}

void edit_large_constant(Editor& editor, const Expression& node, double value) {
    constexpr double least_infinity = 1e8;
    const auto put = [&](const std::string& text, Binding binding, double weight) -> Edit& {
        return editor.replace(node, text, binding, weight, subjects::large_constant);
    };
    const bool is_size = editor.parent(node).kind == Expression::Kind::index ||
                         editor.sign(editor.parent(node)) == "*" ||
                         editor.callee(editor.parent(node)) == "range";
    const double as_infinity = value >= least_infinity ? 0.9 : 0.25;
    if (editor.is_python() && !is_size) {
        put("10**18", Binding::power, value < 1e18 ? as_infinity : 0.05);
        put("10**100", Binding::power, 0.9 * as_infinity);
    } else if (!is_size) {
        put("1000000000", Binding::atom, value < 1e9 ? as_infinity : 0.1);
        put("2000000000", Binding::atom, 0.3);
        if (editor.part->type != "int")
            put(editor.is_java() ? "4000000000000000000L" : "4000000000000000000LL", Binding::atom,
                0.8 * as_infinity);
    }
    for (const char* modulus : {"998244353", "1000000007"}) {
        if (value > 9e7 && value < 2e10) put(modulus, Binding::atom, 0.4);
    }
    const bool may_be_a_size =
        editor.code.syntax == Syntax::c && editor.hints.may_lack_room && value < least_infinity;
    for (const int factor : {2, 5, 10, 1000}) {
        if (factor > 10 && value > 1e4) break;
        const std::string text =
            node.kind == Expression::Kind::number && value < least_infinity
                ? fmt::format("{:.0f}", value * factor)
                : fmt::format("{} * {}", factor, editor.text(node, Binding::product));
        put(text, node.kind == Expression::Kind::number ? Binding::prefix : Binding::product,
            0.8 * (may_be_a_size ? 4 : 1) / std::log2(2 + factor))
            .adds_work = true;
    }
}

}  // namespace

void edit_number(Editor& editor, const Expression& node) {
    constexpr double least_large = 100;
    if (editor.text(node) == "Integer.MAX_VALUE" || editor.text(node) == "Integer.MIN_VALUE")
        editor.replace({node.tokens.first, node.tokens.first + 1}, "Long", 0.5,
                       subjects::large_constant);
    const std::optional<double> value = constant_value(editor, node);
    if (!value) return;
    const bool is_whole_constant =
        node.parent == none || !constant_value(editor, editor.parent(node));
    if (is_whole_constant && *value >= least_large) edit_large_constant(editor, node, *value);
    if (node.kind != Expression::Kind::number) return;

    const auto put = [&](const std::string& text, double weight) -> Edit& {
        return editor.replace(node, text, Binding::atom, weight, subjects::number);
    };
    const std::optional<std::int64_t> number = parse_integer(editor.text(node));
    // Ten times a larger one is no int, and javac stops at that before it sees any other error.
    if (number && *number < 200'000'000) {
        for (const std::int64_t other : {*number + 2, *number - 2, *number * 2, *number / 2})
            put(std::to_string(other), 0.1);
        if (*number >= 10) put(std::to_string(*number / 10), 0.1);
        if (*number >= 10) put(std::to_string(*number * 10), 0.15).adds_work = true;
        if (*number > 2 && *value < least_large) put(std::to_string(*number + 10), 0.03);
    }
    for (const char* other : {"0", "1"}) put(other, 0.1);
    if (const Expression& pair = editor.parent(node);
        number && *number < 10 && !editor.is_python() && pair.kind == Expression::Kind::binary &&
        editor.widths.of(editor.nodes, editor.child(pair, 0)) == Width::text)
        put(fmt::format("'{}'", *number), 1);
    const Expression& above = editor.parent(node);
    const bool starts = above.kind != Expression::Kind::binary || editor.sign(above) == "=";
    if (starts && *value <= 1 && above.kind != Expression::Kind::index) {
        for (const std::string& list : editor.variables_near(node.tokens.first, Sort::list, 2))
            if (editor.is_python()) put(list + "[0]", 0.03);
        for (const char* sign : {"", "-"})
            put(fmt::format("{}{}", sign, editor.is_python() ? "10**18" : "1000000000"), 0.04);
        if (editor.code.syntax == Syntax::c && !is_one_of(editor.part->type, {"int", "bool"})) {
            put("4000000000000000000LL", editor.sign(above) == "-" ? 0.3 : 0.04);
            if (editor.sign(above) != "-") put("-4000000000000000000LL", 0.08);
        }
    }
    if (editor.is_python() && editor.sign(above) == "=" && !contains(editor.code.source, "input"))
        put("int(input())", 1);
    if (editor.has_sites() && editor.part->runs() && *value <= 2) return;
    for (const std::int64_t other : editor.constants)
        put(std::to_string(other), *value > 2 ? 0.08 : 0.008).adds_work = *value >= least_large;
    for (const std::string& name : editor.variables_near(node.tokens.first, Sort::number, 8))
        put(name, *value > 2 ? 0.12 : 0.02).weight *= editor.values.uses(name) == 1 ? 6 : 1;
}

}  // namespace cpkit::code
