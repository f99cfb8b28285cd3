#include "checker/source/edits/editor.hpp"

namespace cpkit::code {

Editor::Editor(const Outline& outline, const EditHints& edit_hints)
    : code(outline),
      hints(edit_hints),
      values(outline),
      widths(values.widths()),
      pitfalls(pitfalls_in(outline)),
      owners_(outline.tokens.size(), none) {
    for (std::size_t i = 0; i < code.statements.size(); ++i) {
        const Range whole = code.statements[i].whole();
        for (std::size_t at = whole.first; at < std::min(whole.end, owners_.size()); ++at)
            owners_[at] = i;
    }
    find_constants();
}

void Editor::find_constants() {
    constexpr std::size_t most_constants = 12;
    const auto note = [](auto& list, const auto& value, std::size_t most) {
        if (list.size() < most && std::ranges::count(list, value) == 0) list.push_back(value);
    };
    for (std::size_t at = 0; at < code.tokens.size(); ++at) {
        const std::string word(code.word(at));
        const std::optional<std::int64_t> number = parse_integer(word);
        if (number && *number > 2) note(constants, *number, most_constants);
        if (code.variable(word, at) != nullptr && to_lower(word).starts_with("mod"))
            note(moduli, word, 2);
        if (is_one_of(code.word(at - 1), {"%", "%="}) && code.word(at + 1) != "(" &&
            (code.is_name(at) || number > 2))
            note(moduli, word, 2);
    }
    for (const std::int64_t limit : hints.limits) note(constants, limit, 2 * most_constants);
    if (hints.has_large_values && moduli.empty()) moduli = {"998244353", "1000000007"};
}

void Editor::enter(const Part& next) {
    part = &next;
    nodes = expressions_in(code, next);
}

std::string Editor::text(const Expression& node, Binding least) const {
    return node.binding < least ? "(" + text(node) + ")" : text(node);
}

const Expression& Editor::parent(const Expression& node) const {
    static const Expression above{Expression::Kind::other, {}, none, Binding::list};
    return node.parent == none ? above : nodes[node.parent];
}

std::string_view Editor::callee(const Expression& node) const {
    return node.kind == Expression::Kind::call ? code.word(node.sign - 1) : "";
}

bool Editor::is_first_child(const Expression& node) const {
    return node.parent != none && &child(parent(node), 0) == &node;
}

bool Editor::is_target(const Expression& node) const {
    using enum Expression::Kind;
    if (node.parent == none) return is_python() && part->role == Part::Role::step;
    const Expression& above = parent(node);
    if (above.kind == list || above.kind == group) return is_target(above);
    return (above.binding == Binding::assignment && is_first_child(node)) ||
           is_one_of(sign(above), {"++", "--", "del"}) ||
           (above.kind == prefix && sign(above) == "&") ||
           (sign(above) == ">>" && contains(code.text(part->tokens), "cin"));
}

bool Editor::is_value(const Expression& node) const {
    using enum Expression::Kind;
    if (is_target(node) || node.binding <= Binding::assignment) return false;
    if (node.parent == none)
        return part->role != Part::Role::statement && part->role != Part::Role::step;
    if (node.kind == prefix && is_python() && sign(node).starts_with('*')) return false;
    return !(parent(node).kind == call && is_first_child(node)) && sign(parent(node)) != "new";
}

bool Editor::may_be(Sort wanted, const Expression& node) const {
    const Sort known = sort(node);
    // A wrong guess costs Python one short run, but may cost the others a whole compilation.
    return known == wanted || (known == Sort::unknown && (is_python() || wanted == Sort::number));
}

std::vector<std::string> Editor::variables_near(std::size_t token, Sort wanted,
                                                std::size_t most) const {
    std::multimap<std::size_t, std::string> by_distance;
    for (const Variable& variable : code.variables) {
        const Sort known = values.sort_of(variable);
        if (!code.is_known_at(variable, token) || variable.token == token ||
            is_one_of(code.word(variable.token), {"_", "args", "argv"}) ||
            (known != wanted && known != Sort::unknown))
            continue;
        if (is_being_declared(variable, token)) continue;
        const bool is_later = variable.token > token;
        by_distance.emplace(is_later ? variable.token : token - variable.token,
                            code.word(variable.token));
    }
    std::vector<std::string> names;
    for (auto& [distance, name] : by_distance) {
        if (names.size() < most && std::ranges::count(names, name) == 0) names.push_back(name);
    }
    return names;
}

bool Editor::is_being_declared(const Variable& variable, std::size_t token) const {
    return !is_python() && variable.statement == index &&
           code.find({variable.token, token}, {",", ";"}) == token;
}

std::string Editor::way_out() const {
    if (is_python()) return "exit()";
    const std::size_t function = code.around(index, Statement::Kind::function);
    if (function == none) return "";
    const Statement& own = code.statements[function];
    if (own.name == "main" && !is_java()) return "return 0;";
    for (std::size_t at = own.head.end; at < own.end; ++at) {
        const bool is_its_own =
            code.word(at) == "return" && statement_at(at) != none &&
            code.around(statement_at(at), Statement::Kind::function) == function;
        if (is_its_own && code.word(at + 1) != ";") return "";
    }
    return "return;";
}

std::string Editor::math(std::string_view function) const {
    if (is_java()) return fmt::format("Math.{}", function);
    const bool has_it = is_python() || contains(code.source, "namespace std") ||
                        (function == "abs" && contains(code.source, "stdlib"));
    return has_it ? std::string(function) : "";
}

std::string Editor::choice(std::string_view function, std::string first,
                           const Expression& second) const {
    std::string name = math(function);
    if (name.empty()) return "";
    if (code.syntax == Syntax::c) {
        const Width width = widths.of(nodes, second);
        const Variable* variable =
            code.variable(first.substr(0, first.find('[')), second.tokens.first);
        const Width other = variable != nullptr ? widths.of(*variable) : Width::unknown;
        const bool is_literal = parse_integer(first).has_value();
        if (is_literal && width == Width::wide) {
            first += "LL";
        } else if (width == Width::real || other == Width::real) {
            name += "<double>";
        } else if (width == Width::unknown || width != (is_literal ? Width::narrow : other)) {
            name += "<long long>";
        }
    }
    return fmt::format("{}({}, {})", name, first, text(second, Binding::keyword));
}

Splice Editor::splice(Range range, std::string text) const {
    return {code.offset(range.first), code.text(range).size(), std::move(text)};
}

Edit& Editor::add(std::vector<Splice> splices, std::size_t token, double weight,
                  const Message& subject) {
    std::ranges::stable_sort(splices, {}, &Splice::offset);
    return edits.emplace_back(Edit{std::move(splices), code.line(token), index, weight, &subject});
}

Edit& Editor::replace(Range range, std::string text, double weight, const Message& subject) {
    // The line is that of the first token that changes.
    std::string_view from = code.text(range);
    std::string_view to = text;
    const std::size_t changed = code.offset(range.first) + drop_shared_ends(from, to);
    std::size_t token = range.first;
    while (token + 1 < range.end && code.end_offset(token) <= changed) ++token;
    return add({splice(range, std::move(text))}, token, weight, subject);
}

Binding Editor::least_binding(const Expression& node) const {
    using Kind = Expression::Kind;
    const Expression& above = parent(node);
    if (above.kind == Kind::binary || above.kind == Kind::prefix) {
        const bool regroups = above.kind == Kind::binary && !is_first_child(node) &&
                              above.binding > Binding::both && sign(above) != "+";
        return static_cast<Binding>(static_cast<int>(above.binding) + (regroups ? 1 : 0));
    }
    const bool is_subject =
        is_first_child(node) &&
        (above.kind == Kind::call || above.kind == Kind::index || above.kind == Kind::member);
    return is_subject ? Binding::atom : Binding::list;
}

Edit& Editor::replace(const Expression& node, const std::string& text, Binding binding,
                      double weight, const Message& subject) {
    const bool needs_brackets =
        binding < least_binding(node) || (text.starts_with('-') && sign(parent(node)) == "-");
    return replace(node.tokens, needs_brackets ? "(" + text + ")" : text, weight, subject);
}

Edit& Editor::wrap(const Expression& node, std::string_view pattern, double weight,
                   const Message& subject) {
    const bool is_postfix = pattern.starts_with("{}");
    return replace(
        node.tokens,
        replace_all(pattern, "{}", text(node, is_postfix ? Binding::atom : Binding::keyword)),
        weight, subject);
}

void Editor::exchange(const Expression& first, const Expression& second, double weight,
                      const Message& subject) {
    add({splice(first.tokens, text(second)), splice(second.tokens, text(first))},
        first.tokens.first, weight, subject);
}

std::size_t drop_shared_ends(std::string_view& a, std::string_view& b) {
    const auto start = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(start);
    b.remove_prefix(start);
    while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
    return start;
}

std::size_t decimals_in(std::string_view text) {
    const std::size_t point = text.find('.');
    if (point == none) return 0;
    return std::min(text.find_first_not_of("0123456789", point + 1), text.size()) - point - 1;
}

}  // namespace cpkit::code
