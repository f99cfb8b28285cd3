// Edits that make a loop pass over a turn, or end: "if i == j: continue".

#include "checker/source/edits/editor.hpp"
#include "checker/source/edits/layout.hpp"

namespace cpkit::code {
namespace {

struct Guard {
    std::string condition;
    double weight;
};

/// The loops' own variables, the innermost first, and those set since the loop's turn began.
std::vector<std::string> changing_names(const Editor& editor, std::size_t loop) {
    constexpr std::size_t most_names = 4;
    const Outline& code = editor.code;
    const std::size_t first = editor.statement().head.first;
    std::vector<std::string> names;
    for (auto variable = code.variables.rbegin(); variable != code.variables.rend(); ++variable) {
        const Statement& home = code.statements[variable->statement];
        const Sort sort = editor.values.sort_of(*variable);
        const bool is_of_a_loop = home.kind == Statement::Kind::loop && home.whole().holds(first);
        if (variable->token < first && code.is_known_at(*variable, first) &&
            code.word(variable->token) != "_" &&
            (sort == Sort::number || (sort == Sort::unknown && code.is_python())) &&
            names.size() < most_names &&
            (is_of_a_loop || code.statements[loop].whole().holds(variable->token)))
            names.emplace_back(code.word(variable->token));
    }
    return names;
}

std::vector<Guard> guards_on_names(const Editor& editor, std::size_t loop) {
    const std::size_t first = editor.statement().head.first;
    const std::vector<std::string> changing = changing_names(editor, loop);
    std::vector<Guard> guards;
    for (const std::string& name : changing) {
        guards.push_back({name + " == 0", 0.015});
        guards.push_back({name + " < 0", 0.01});
        for (const std::string& other : editor.variables_near(first, Sort::number, 7)) {
            const bool both_change = std::ranges::count(changing, other) > 0;
            if (other == name) continue;
            if (!both_change || name < other)
                guards.push_back(
                    {fmt::format("{} == {}", name, other), both_change ? 0.04 : 0.005});
            guards.push_back({fmt::format("{} > {}", name, other), 0.006});
            if (!both_change) guards.push_back({fmt::format("{} >= {}", name, other), 0.006});
        }
        for (const std::string& list : editor.variables_near(first, Sort::list, 4)) {
            if (editor.is_python()) guards.push_back({fmt::format("{} in {}", name, list), 0.012});
            if (editor.is_python()) guards.push_back({fmt::format("{}[{}]", list, name), 0.006});
        }
    }
    return guards;
}

/// For a step on a grid, which is a sum or a variable that has just been given one.
void guard_both_ends(const Editor& editor, const Expression& index, std::vector<Guard>& guards) {
    const Outline& code = editor.code;
    const std::string text = editor.text(index);
    const Variable* variable = code.variable(text, index.tokens.first);
    const bool is_a_step = index.binding == Binding::sum
                               ? !code.is_number(index.tokens.end - 1)
                               : variable != nullptr && code.word(variable->token + 3) == "+";
    if (!is_a_step || !editor.hints.is_cpp) return;
    guards.push_back({fmt::format("{0} < 0 || {0} >= (int){1}.size()", text,
                                  editor.text(editor.child(editor.parent(index), 0))),
                      0.1});
}

/// For an index such as j - a, which may leave its list.
std::vector<Guard> guards_on_indexes(Editor& editor) {
    std::vector<Guard> guards;
    for (const Part& part : editor.statement().parts) {
        editor.enter(part);
        for (const Expression& node : editor.nodes) {
            if (editor.parent(node).kind != Expression::Kind::index || editor.is_first_child(node))
                continue;
            guard_both_ends(editor, node, guards);
            if (node.binding != Binding::sum) continue;
            guards.push_back(
                {editor.text(node) + " < 0", contains(editor.text(node), "-") ? 0.15 : 0.02});
            for (const std::string& bound :
                 editor.variables_near(node.tokens.first, Sort::number, 6)) {
                for (const char* sign : {">", ">="})
                    guards.push_back(
                        {fmt::format("{} {} {}", editor.text(node), sign, bound), 0.008});
            }
        }
    }
    return guards;
}

}  // namespace

void add_guards(Editor& editor) {
    const Outline& code = editor.code;
    const Statement& statement = editor.statement();
    const std::size_t loop = code.around(editor.index, Statement::Kind::loop);
    if (loop == none || !statement.runs || statement.head.empty() ||
        !has_room_around(code, statement) || continues_branch(code, statement.head.first) ||
        reads_input(code, statement))
        return;
    std::vector<Guard> guards = guards_on_indexes(editor);
    // A guard on the names alone does the same anywhere early in the block, and people put it
    // first.
    const std::vector<std::size_t>& block = code.siblings(editor.index);
    if (!editor.has_sites() &&
        (statement.kind != Statement::Kind::simple || editor.index == block.front() ||
         (block.size() > 1 && editor.index == block[1])))
        std::ranges::move(guards_on_names(editor, loop), std::back_inserter(guards));
    for (const Guard& guard : guards) {
        for (const auto& [jump, share] : {std::pair{"continue", 1.0}, {"break", 0.5}}) {
            const std::string text = code.is_python()
                                         ? fmt::format("if {}: {}", guard.condition, jump)
                                         : fmt::format("if ({}) {};", guard.condition, jump);
            editor.add({put_before(code, statement, text)}, statement.head.first,
                       guard.weight * share, subjects::missing_step);
        }
    }
}

}  // namespace cpkit::code
