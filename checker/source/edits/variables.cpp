// Edits that put one variable, member or function in place of another.

#include <set>

#include "checker/source/edits/editor.hpp"

namespace cpkit::code {
namespace {

/// Whether one differs from the other in case alone, or in one character.
bool is_slip_of_the_pen(std::string_view a, std::string_view b) {
    if (to_lower(a) == to_lower(b)) return true;
    if (a.size() < 2 && b.size() < 2) return false;
    drop_shared_ends(a, b);
    return a.size() <= 1 && b.size() <= 1;
}

bool may_stand_for(const Editor& editor, const Variable& own, const Variable& other) {
    const Sort a = editor.values.sort_of(own);
    const Sort b = editor.values.sort_of(other);
    if (editor.is_python()) {
        const auto is_sequence = [](Sort sort) { return sort == Sort::list || sort == Sort::text; };
        return a == b || a == Sort::unknown || b == Sort::unknown ||
               (is_sequence(a) && is_sequence(b));
    }
    return a == b && (a == Sort::number ||
                      (editor.code.text(own.type) == editor.code.text(other.type) &&
                       editor.values.dimensions(own) == editor.values.dimensions(other)));
}

double likeness(const Editor& editor, const Variable& own, const Variable& other) {
    const std::string_view name = editor.code.word(other.token);
    const auto of_a_loop = [&](const Variable& one) {
        return editor.code.statements[one.statement].kind == Statement::Kind::loop;
    };
    const Statement& home = editor.code.statements[other.statement];
    double weight = 0.08;
    if (own.statement == other.statement || (of_a_loop(own) && of_a_loop(other))) weight *= 3;
    if (is_slip_of_the_pen(editor.code.word(own.token), name)) weight *= 3;
    if (editor.values.uses(name) == 1) weight *= 4;  // It is set and never read.
    if (editor.values.sort_of(own) != editor.values.sort_of(other)) weight /= 1.5;
    if (of_a_loop(other) && !home.whole().holds(editor.part->tokens.first)) weight /= 6;
    return std::min(weight, 1.0);
}

/// Every use of `from` in the part becomes `to`, and, if `both_ways`, the other way round.
void rename_in_part(Editor& editor, std::string_view from, std::string_view to, bool both_ways,
                    double weight) {
    std::vector<Splice> splices;
    std::size_t first = none;
    for (const Expression& node : editor.nodes) {
        const std::string_view word = editor.code.text(node.tokens);
        if (node.kind != Expression::Kind::name || (word != from && !(both_ways && word == to)))
            continue;
        first = std::min(first, node.tokens.first);
        splices.push_back(editor.splice(node.tokens, std::string(word == from ? to : from)));
    }
    if (splices.size() > 1) editor.add(std::move(splices), first, weight, subjects::which_variable);
}

/// Nobody means a - a, or a < a.
bool is_beside(const Editor& editor, const Expression& node, std::string_view name) {
    const Expression& above = editor.parent(node);
    return above.kind == Expression::Kind::binary &&
           !is_one_of(editor.sign(above), {"*", "*=", "+="}) &&
           editor.text(editor.child(above, editor.is_first_child(node) ? 1 : 0)) == name;
}

void edit_known_variable(Editor& editor, const Expression& node, const Variable& own) {
    constexpr std::size_t most_others = 14;
    const Outline& code = editor.code;
    const std::size_t token = node.tokens.first;
    const std::string_view name = code.word(token);
    std::multimap<double, std::string_view, std::greater<>> others;
    for (const Variable& other : code.variables) {
        const std::string_view word = code.word(other.token);
        const bool is_unset = other.token > token && other.scope == own.scope &&
                              code.around(editor.index, Statement::Kind::function) == other.scope;
        if (editor.is_target(node) &&
            code.mentions(code.statements[other.statement].head,
                          {"const", "constexpr", "define"}) &&
            code.statements[other.statement].kind == Statement::Kind::declaration)
            continue;
        if (word != name && word != "_" && !is_unset && !editor.is_being_declared(other, token) &&
            code.is_known_at(other, token) && may_stand_for(editor, own, other))
            others.emplace(likeness(editor, own, other), word);
    }
    // Where a variable is first set, only a slip of the pen can be wrong.
    const bool is_new = own.token == token;
    const bool is_first_use = code.find(editor.part->tokens, {name}) >= token;
    const auto put = [&](std::string_view text, double weight) {
        editor.replace(node.tokens, std::string(text), weight, subjects::which_variable);
    };
    std::size_t count = 0;
    for (const auto& [weight, other] : others) {
        if (++count > most_others) break;
        if (is_new && editor.values.uses(name) > 1 && !is_slip_of_the_pen(name, other)) continue;
        if (!is_beside(editor, node, other)) put(other, weight);
        if (!is_first_use) continue;
        rename_in_part(editor, name, other, false, weight / 2);
        rename_in_part(editor, name, other, true, weight / 2);
    }
    if (editor.has_sites() || !editor.is_value(node) || !editor.may_be(Sort::number, node)) return;
    for (const char* number : {"0", "1"}) put(number, 0.02);
    for (const std::string& list : editor.variables_near(token, Sort::list, 3)) {
        const Variable* holder = code.variable(list, token);
        const bool holds_texts =
            holder != nullptr && contains(to_lower(code.text(holder->type)), "string");
        if (code.statements[own.statement].kind == Statement::Kind::loop && !holds_texts)
            put(fmt::format("{}[{}]", list, name), 0.02);
        if (editor.is_python()) put(fmt::format("len({})", list), 0.02);
    }
}

/// A name that nothing defines, or the program's own function.
void edit_other_name(Editor& editor, const Expression& node) {
    const std::string_view name = editor.code.word(node.tokens.first);
    std::set<std::string_view> functions;
    for (const Statement& statement : editor.code.statements) functions.insert(statement.name);
    for (const std::string_view other : functions) {
        if (!other.empty() && other != "main" && functions.contains(name) && functions.size() < 10)
            editor.replace(node.tokens, std::string(other), 0.05, subjects::which_function);
    }
    if (!editor.is_python() || editor.code.word(node.tokens.end) == "(") return;
    for (const Variable& other : editor.code.variables) {
        const std::string_view word = editor.code.word(other.token);
        if (is_slip_of_the_pen(name, word) || name.size() == 1)
            editor.replace(node.tokens, std::string(word), is_slip_of_the_pen(name, word) ? 1 : 0.2,
                           subjects::which_variable);
    }
}

void edit_member(Editor& editor, const Expression& node) {
    const Outline& code = editor.code;
    const auto is_field = [&](std::size_t at) {
        return is_one_of(code.word(at - 1), {".", "->"}) && code.is_name(at) &&
               !is_one_of(code.word(at + 1), {"(", ".", ";"});
    };
    if (code.word(node.sign + 1) == "(" || is_one_of(editor.sign(node), {"out", "in", "length"}))
        return;
    std::set<std::string_view> others;
    for (std::size_t at = 0; at < code.tokens.size() && others.size() < 6; ++at) {
        if (is_field(at) && !is_one_of(code.word(at), {"out", "in", "length"}))
            others.insert(code.word(at));
    }
    for (const std::string_view other : others)
        editor.replace({node.sign, node.sign + 1}, std::string(other), 0.15,
                       subjects::which_variable);
}

/// Another element that the statement has, or a character, in place of an element.
void edit_element(Editor& editor, const Expression& node) {
    const auto is_whole = [&](const Expression& one) {
        return one.kind == Expression::Kind::index && editor.sort(one) == Sort::number;
    };
    if (editor.is_python() || !is_whole(node) || !editor.is_value(node)) return;
    const std::string own = editor.text(node);
    for (const Expression& other : editor.nodes) {
        if (!is_whole(other) || editor.text(other) == own) continue;
        if (!other.tokens.holds(node.tokens.first))
            editor.replace(node.tokens, editor.text(other), 0.03, subjects::which_variable);
        // The same table, at this element's index.
        if (editor.child(other, 0).kind == Expression::Kind::index)
            editor.replace(editor.child(node, 0).tokens, editor.text(editor.child(other, 0)), 0.04,
                           subjects::which_variable);
    }
    if (editor.widths.of(editor.nodes, node) != Width::text) return;
    for (const Token& token : editor.code.tokens) {
        if (token.text.size() == 3 && token.text[0] == '\'')
            editor.replace(node.tokens, std::string(token.text), 0.03, subjects::value);
    }
}

}  // namespace

void edit_variable(Editor& editor, const Expression& node) {
    if (node.kind == Expression::Kind::member) edit_member(editor, node);
    edit_element(editor, node);
    if (node.kind != Expression::Kind::name) return;
    const Variable* own = editor.code.variable(editor.text(node), node.tokens.first);
    own != nullptr ? edit_known_variable(editor, node, *own) : edit_other_name(editor, node);
}

}  // namespace cpkit::code
