// Edits to a condition: a case too many, or one too few.

#include "checker/source/edits/editor.hpp"

namespace cpkit::code {
namespace {

bool is_tested(const Editor& editor, const Expression& node) {
    if (node.parent == none) return editor.part->role == Part::Role::condition;
    const Expression& above = editor.parent(node);
    return (above.binding == Binding::keyword && editor.sort(node) == Sort::truth) ||
           (editor.sign(above) == "return" && editor.sort(node) == Sort::truth);
}

/// Such as "or n == 1". They fit a few failures by chance very easily, so they weigh little.
void add_special_cases(Editor& editor, const Expression& node) {
    const auto join_with = [&](bool is_either, const std::string& more, double weight) {
        const Binding binding = is_either ? Binding::either : Binding::both;
        const char* in_python = is_either ? "or" : "and";
        const char* in_others = is_either ? "||" : "&&";
        editor.replace(node,
                       fmt::format("{} {} {}", editor.text(node, binding),
                                   editor.is_python() ? in_python : in_others, more),
                       binding, weight, subjects::missed_by_condition);
    };
    const std::vector<std::string> names =
        editor.variables_near(node.tokens.first, Sort::number, 6);
    for (const std::string& name : names) {
        const double own = contains(editor.text(node), name) ? 2 : 1;
        for (const char* number : {"0", "1"}) {
            join_with(true, fmt::format("{} == {}", name, number), own * 0.01);
            join_with(false, fmt::format("{} != {}", name, number), own * 0.01);
        }
        join_with(false, name + " >= 0", own * 0.006);
        join_with(true, name + " < 0", own * 0.006);
        for (const std::string& other : names) {
            if (other == name) continue;
            join_with(false, fmt::format("{} <= {}", name, other), 0.003);
            join_with(false, fmt::format("{} < {}", name, other), 0.003);
            join_with(true, fmt::format("{} > {}", name, other), 0.002);
            if (other < name) join_with(false, fmt::format("{} != {}", name, other), 0.004);
            if (other < name) join_with(true, fmt::format("{} == {}", name, other), 0.004);
        }
    }
}

void edit_connective(Editor& editor, const Expression& node) {
    const Expression& left = editor.child(node, 0);
    const Expression& right = editor.child(node, 1);
    editor.reduce(node, left, 0.25, subjects::condition);
    editor.reduce(node, right, 0.2, subjects::condition);
    editor.exchange(left, right, 0.05, subjects::condition);
    // "x == 1 or 9"
    if (left.binding == Binding::comparison && left.kind == Expression::Kind::binary &&
        right.binding > Binding::comparison && editor.sort(right) != Sort::truth) {
        editor.replace(right.tokens,
                       fmt::format("{} {} {}", editor.text(editor.child(left, 0)),
                                   editor.sign(left), editor.text(right)),
                       1, subjects::condition);
    }
}

void edit_comparison(Editor& editor, const Expression& node) {
    const Expression& left = editor.child(node, 0);
    const Expression& right = editor.child(node, 1);
    const std::string_view sign = editor.sign(node);
    const Range at_sign{node.sign, node.sign + 1};
    if (sign == "==" && node.parent == none && editor.part->role == Part::Role::statement)
        editor.replace(at_sign, "=", 2, subjects::an_operator);
    if (sign == "in") editor.replace(at_sign, "not in", 0.3, subjects::condition);
    if (sign == "not") editor.replace({node.sign, node.sign + 2}, "in", 0.3, subjects::condition);
    if (editor.is_python() && is_one_of(sign, {"==", "in"}))
        editor.replace(at_sign, sign == "in" ? "==" : "in", 0.05, subjects::condition);
    if (editor.is_java() && is_one_of(sign, {"==", "!="}) &&
        right.kind != Expression::Kind::number && editor.sort(left) != Sort::truth) {
        editor.replace(node,
                       fmt::format("{}{}.equals({})", sign == "!=" ? "!" : "",
                                   editor.text(left, Binding::atom), editor.text(right)),
                       Binding::prefix, editor.sort(left) == Sort::number ? 0.1 : 1.5,
                       subjects::comparison);
    }
    if (editor.is_python() && !is_one_of(sign, {"in", "not", "is"})) {
        for (const char* function : {"int", "abs"}) {
            editor.add(
                {editor.splice(left.tokens, fmt::format("{}({})", function, editor.text(left))),
                 editor.splice(right.tokens, fmt::format("{}({})", function, editor.text(right)))},
                node.sign, 0.05, subjects::comparison);
        }
    }
    // "a < x < b", outside Python.
    if (!editor.is_python() && left.binding == Binding::comparison &&
        left.kind == Expression::Kind::binary)
        editor.replace(at_sign, fmt::format("&& {} {}", editor.text(editor.child(left, 1)), sign),
                       1, subjects::condition);
}

}  // namespace

void edit_condition(Editor& editor, const Expression& node) {
    if (is_tested(editor, node)) {
        editor.replace(node,
                       editor.is_python() ? "not " + editor.text(node, Binding::negation)
                                          : "!" + editor.text(node, Binding::prefix),
                       editor.is_python() ? Binding::negation : Binding::prefix,
                       node.binding == Binding::comparison ? 0.05 : 0.2, subjects::condition);
        if (node.parent == none && editor.statement().kind == Statement::Kind::branch) {
            const char* outside_python = editor.is_java() || editor.hints.is_cpp ? "true" : "1";
            editor.replace(node.tokens, editor.is_python() ? "True" : outside_python, 0.1,
                           subjects::condition);
        }
        if (!editor.has_sites()) add_special_cases(editor, node);
        if (editor.sign(node) == "=")
            editor.replace({node.sign, node.sign + 1}, "==", 2, subjects::comparison);
    }
    if (node.kind == Expression::Kind::prefix && is_one_of(editor.sign(node), {"not", "!"}))
        editor.reduce(node, editor.child(node, 0), 0.3, subjects::condition);
    if (node.kind != Expression::Kind::binary) return;
    if (node.binding == Binding::either || node.binding == Binding::both)
        edit_connective(editor, node);
    if (node.binding == Binding::comparison) edit_comparison(editor, node);
}

}  // namespace cpkit::code
