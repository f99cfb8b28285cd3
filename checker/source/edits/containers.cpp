// Edits to how C++'s containers are sized and used.

#include <utility>

#include "checker/source/edits/editor.hpp"

namespace cpkit::code {
namespace {

/// Sizes that have room for any value or count that the spec allows.
std::vector<std::int64_t> roomy_sizes(const EditHints& hints) {
    constexpr std::int64_t largest = 2'000'000;
    constexpr std::int64_t spare = 5;
    std::int64_t most = 0;
    for (const std::int64_t limit : hints.limits) {
        if (limit <= largest) most = std::max(most, limit);
    }
    return most == 0 ? std::vector<std::int64_t>{} : std::vector{most + spare, 2 * most + spare};
}

/// Whether it is indexed, and never added to or given a size.
bool stays_empty(const Outline& code, const Variable& variable) {
    bool is_indexed = false;
    for (std::size_t at = variable.token + 1; at < code.tokens.size(); ++at) {
        if (code.word(at) != code.word(variable.token)) continue;
        if (code.word(at + 1) == "=" ||
            is_one_of(code.word(at + 2), {"push_back", "emplace_back", "resize", "assign"}))
            return false;
        is_indexed = is_indexed || code.word(at + 1) == "[";
    }
    return is_indexed;
}

}  // namespace

void edit_size(Editor& editor, const Variable& variable) {
    const Outline& code = editor.code;
    const std::size_t next = variable.token + 1;
    const bool is_vector = editor.values.family_of(variable) == "vector";
    const bool is_sized = code.word(next) == (is_vector ? "(" : "[");
    const bool lacks_size = is_vector && !variable.has_value && stays_empty(code, variable);
    if (!lacks_size && (!is_sized || code.inside(next).empty() ||
                        editor.values.dimensions(variable) > (is_vector ? 2U : 1U)))
        return;
    if (!editor.hints.may_lack_room) return;
    const auto put = [&](const std::string& size, double weight) -> Edit& {
        return lacks_size ? editor.add({{code.end_offset(variable.token), 0, "(" + size + ")"}},
                                       variable.token, 5 * weight, subjects::bound)
                          : editor.replace(code.items(next).front(), size, weight, subjects::bound);
    };
    double weight = 0.3;
    for (const std::int64_t size : roomy_sizes(editor.hints))
        put(std::to_string(size), std::exchange(weight, weight / 2)).adds_work = true;
    if (!lacks_size) return;
    for (const std::string& name : editor.variables_near(variable.token, Sort::number, 2))
        put(name + " + 1", 0.12);
}

void edit_container_call(Editor& editor, const Expression& node) {
    if (editor.callee(node) != "erase" || node.children.size() != 2 ||
        editor.child(node, 0).kind != Expression::Kind::member)
        return;
    // By value, a multiset loses every copy.
    const Expression& what = editor.last_child(node);
    if (what.kind == Expression::Kind::prefix && editor.sign(what) == "*") {
        editor.reduce(what, editor.last_child(what), 0.8, subjects::call_arguments);
    } else if (contains(editor.code.source, "multiset") && editor.callee(what) != "find" &&
               editor.sort(what) != Sort::other) {
        editor.wrap(what, editor.text(editor.child(editor.child(node, 0), 0)) + ".find({})", 0.8,
                    subjects::call_arguments);
    }
}

}  // namespace cpkit::code
