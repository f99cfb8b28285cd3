// Edits to a calculation: off by one, a term too many or too few, brackets, order.

#include "checker/source/edits/editor.hpp"

namespace cpkit::code {
namespace {

/// How likely it is that a slip in this value is mended here, and not in a piece of it.
double standing_of(const Editor& editor, const Expression& node) {
    const Expression& above = editor.parent(node);
    if (above.kind == Expression::Kind::binary && above.binding > Binding::comparison)
        return above.binding == Binding::sum ? 0.1 : 0.3;
    if (above.kind == Expression::Kind::group && editor.sign(above) == "(") return 0.7;
    return reads_input(editor.code, editor.statement()) ? 0.2 : 1;
}

void choose_between(Editor& editor, const Expression& node, std::string_view function,
                    const std::string& other, double weight) {
    if (std::string call = editor.choice(function, other, node); !call.empty())
        editor.replace(node.tokens, std::move(call), weight, subjects::calculation);
}

void adjust_value(Editor& editor, const Expression& node) {
    constexpr std::int64_t largest_bound = 300'000;
    const double standing = standing_of(editor, node);
    const auto append = [&](std::string_view sign, const std::string& term, double weight) {
        const Binding binding = is_one_of(sign, {"+", "-"}) ? Binding::sum : Binding::product;
        editor.replace(node, fmt::format("{} {} {}", editor.text(node, binding), sign, term),
                       binding, weight * standing,
                       term == "1" ? subjects::off_by_one : subjects::calculation);
    };
    // To move a letter that is tested for is only a way to switch the test off.
    const Expression& above = editor.parent(node);
    if (is_one_of(editor.sign(above), {"==", "!="}) && !editor.is_python() &&
        editor.last_child(above).kind == Expression::Kind::text && editor.is_first_child(node))
        return;
    if (node.binding != Binding::sum || editor.code.word(node.tokens.end - 1) != "1") {
        append("+", "1", 0.45);
        append("-", "1", 0.45);
    }
    if (const std::string name = editor.math("abs"); !name.empty())
        editor.wrap(node, name + "({})", node.binding == Binding::sum ? 0.2 : 0.04,
                    subjects::calculation);
    for (const std::string& modulus : editor.moduli) {
        if (parse_integer(modulus) || editor.code.variable(modulus, node.tokens.first) != nullptr)
            append("%", modulus, 0.2);
    }
    if (standing < 0.5) return;

    if (const Statement& statement = editor.statement();
        node.parent == none && statement.kind == Statement::Kind::loop && !editor.is_python()) {
        for (const std::int64_t limit : editor.hints.limits) {
            if (limit <= largest_bound)
                editor.replace(node.tokens, std::to_string(limit + 1), 0.05, subjects::loop_bounds)
                    .adds_work = true;
        }
    }
    if (const bool subtracts = contains(editor.text(node), "-"); subtracts || !editor.has_sites())
        choose_between(editor, node, "max", "0", subtracts ? 0.08 : 0.015);
    if (editor.has_sites() && editor.widths.of(editor.nodes, node) != Width::real) return;

    append("*", "2", 0.03);
    append(editor.is_python() ? "//" : "/", "2", 0.03);
    editor.replace(node, "-" + editor.text(node, Binding::prefix), Binding::prefix, 0.02,
                   subjects::calculation);
    for (const char* modulus : {"2", "10", "24", "26", "360"}) append("%", modulus, 0.008);
    choose_between(editor, node, "max", "1", 0.01);
    for (const std::string& name : editor.variables_near(node.tokens.first, Sort::number, 7)) {
        for (const char* sign : {"+", "-"}) append(sign, name, 0.008);
        for (const char* sign : {"*", "%"}) append(sign, name, 0.005);
        for (const char* bound : {"min", "max"}) choose_between(editor, node, bound, name, 0.006);
    }
}

void regroup(Editor& editor, const Expression& node) {
    const Expression& left = editor.child(node, 0);
    const Expression& right = editor.child(node, 1);
    const auto bracket = [&](std::size_t first, std::size_t end) {
        editor.replace({first, end}, fmt::format("({})", editor.code.text({first, end})), 0.15,
                       subjects::brackets);
    };
    if (right.kind == Expression::Kind::binary && right.binding > node.binding)
        bracket(left.tokens.first, editor.child(right, 0).tokens.end);
    if (left.kind == Expression::Kind::binary)
        bracket(editor.child(left, 1).tokens.first, right.tokens.end);
}

void edit_operation(Editor& editor, const Expression& node) {
    const Expression& left = editor.child(node, 0);
    const Expression& right = editor.child(node, 1);
    const std::string_view sign = editor.sign(node);
    if (editor.sort(node) == Sort::other) return;
    editor.reduce(node, left, editor.text(right) == "1" ? 0.7 : 0.2, subjects::calculation);
    editor.reduce(node, right, editor.text(left) == "1" ? 0.4 : 0.1, subjects::calculation);
    if (!is_one_of(sign, {"+", "*", "&", "|", "^"}) || editor.sort(node) == Sort::text)
        editor.exchange(left, right, 0.15, subjects::value_order);
    const std::string divisor = editor.text(right);
    if (sign == "//" || (sign == "/" && !editor.is_python())) {
        editor.replace(node,
                       fmt::format("({0} + {1} - 1) {2} {1}", editor.text(left), divisor, sign),
                       Binding::product, 0.25, subjects::rounding);
    }
    if (sign == "/" && editor.code.syntax == Syntax::c) {
        // C rounds towards 0, which is upwards for a value below it.
        if (editor.widths.of(editor.nodes, node) == Width::real) {
            for (const char* rounding : {"floorl({})", "ceill({})", "roundl({})"})
                editor.wrap(node, rounding, 0.06, subjects::rounding);
        } else {
            editor.replace(
                node,
                fmt::format("{} - ({} % {} < 0)", editor.text(node), editor.text(left), divisor),
                Binding::sum, 0.04, subjects::rounding);
        }
    }
    if (sign == "%" && !editor.is_python()) {
        editor.replace(node, fmt::format("({0} + {1}) % {1}", editor.text(node), divisor),
                       Binding::product, 0.2, subjects::calculation);
    }
}

/// `best = value`, which should keep the better of the two.
void keep_the_better(Editor& editor, const Expression& node) {
    const Expression& value = editor.child(node, 1);
    const std::string target = editor.text(editor.child(node, 0));
    if (!editor.may_be(Sort::number, value) ||
        editor.code.around(editor.index, Statement::Kind::loop) == none)
        return;
    for (const char* better : {"max", "min"}) choose_between(editor, value, better, target, 0.2);
}

void edit_items(Editor& editor, const Expression& node) {
    constexpr std::size_t most_items = 8;
    const std::size_t first = node.kind == Expression::Kind::call ? 1 : 0;
    const std::size_t count = node.children.size();
    if (count < first + 2 || count > most_items) return;
    const bool chooses = is_one_of(editor.callee(node), {"min", "max"});
    for (std::size_t i = first; i < count; ++i) {
        const Expression& item = editor.child(node, i);
        for (std::size_t j = i + 1; j < count && !chooses; ++j) {
            const Expression& other = editor.child(node, j);
            const bool alike = editor.sort(item) == editor.sort(other) ||
                               editor.may_be(editor.sort(item), other) ||
                               editor.may_be(editor.sort(other), item);
            if (alike && !is_one_of(editor.callee(node), {"map", "range"}))
                editor.exchange(item, other, 0.4 / static_cast<double>(count - first),
                                subjects::value_order);
        }
        if (chooses) editor.reduce(node, item, 0.1, subjects::calculation);
        if (!editor.is_python() || editor.is_target(node)) continue;
        const Range with_comma = i + 1 < count ? Range{item.tokens.first, item.tokens.end + 1}
                                               : Range{item.tokens.first - 1, item.tokens.end};
        editor.replace(with_comma, "", 0.05, subjects::list_of_values);
    }
}

/// f(a) + b, where f(a + b) was meant, and the other way round.
void move_closing_bracket(Editor& editor, const Expression& node) {
    const Expression& above = editor.parent(node);
    const Range close{node.tokens.end - 1, node.tokens.end};
    const std::string bracket(editor.code.text(close));
    const auto move_to = [&](std::size_t token) {
        editor.add({editor.splice(close, ""), {editor.code.end_offset(token), 0, bracket}},
                   close.first, 0.06, subjects::brackets);
    };
    if (above.kind == Expression::Kind::binary && above.binding > Binding::comparison &&
        editor.is_first_child(node))
        move_to(above.tokens.end - 1);
    const Expression& last = editor.last_child(node);
    if (last.kind == Expression::Kind::binary && last.binding > Binding::comparison)
        move_to(last.sign - 1);
}

}  // namespace

void edit_arithmetic(Editor& editor, const Expression& node) {
    using enum Expression::Kind;
    const bool is_number = editor.is_value(node) && editor.may_be(Sort::number, node);
    const bool is_subject = editor.is_first_child(node) && (editor.parent(node).kind == index ||
                                                            editor.parent(node).kind == member);
    if (is_number && !is_subject && node.kind != number && node.kind != group &&
        !(node.kind == text && prints(editor.code, editor.statement())))
        adjust_value(editor, node);
    if (node.kind == binary && node.binding > Binding::assignment &&
        editor.sort(node) != Sort::other)
        regroup(editor, node);
    if (node.kind == binary && node.binding >= Binding::bits_in_c &&
        node.binding != Binding::comparison)
        edit_operation(editor, node);
    if (node.kind == binary && editor.sign(node) == "=") keep_the_better(editor, node);
    if (node.kind == call || node.kind == group || node.kind == list) edit_items(editor, node);
    if (node.children.empty()) return;

    const Expression& last = editor.last_child(node);
    if (node.kind == prefix && is_one_of(editor.sign(node), {"-", "~", "("}))
        editor.reduce(node, last, 0.4, subjects::calculation);
    if (node.kind == group && editor.sign(node) == "(" && last.kind == binary &&
        node.children.size() == 1)
        editor.replace(node.tokens, editor.text(last), 0.05, subjects::brackets);
    if ((node.kind == call || node.kind == index) && node.children.size() == 2 &&
        editor.is_value(node)) {
        if (editor.is_python() || (is_number && editor.may_be(Sort::number, last)))
            editor.reduce(node, last, 0.08, subjects::calculation);
        move_closing_bracket(editor, node);
    }
    if (node.kind == index && editor.child(node, 0).kind == index &&
        editor.child(node, 0).children.size() == 2)
        editor.exchange(editor.child(editor.child(node, 0), 1), last, 0.3, subjects::index_order);
}

}  // namespace cpkit::code
