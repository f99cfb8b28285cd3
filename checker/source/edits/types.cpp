// Edits to types and declarations in C, C++ and Java.

#include "checker/base/pattern.hpp"
#include "checker/source/edits/editor.hpp"
#include "checker/source/live_code.hpp"

namespace cpkit::code {
namespace {

/// What a token becomes when whole numbers get 64 bits; empty if it stays.
std::string widened(const Editor& editor, std::size_t token) {
    const Outline& code = editor.code;
    const std::string_view word = code.word(token);
    if (word == "int" && code.word(token + 1) != "main" &&
        !is_one_of(code.word(token - 1), {"long", "short", "define"}))
        return editor.is_java() ? "long" : "long long";
    if (!editor.is_java()) return "";
    for (const auto& [narrow, wide] :
         {std::pair{"Integer", "Long"}, {"nextInt", "nextLong"}, {"parseInt", "parseLong"}}) {
        if (word == narrow && is_one_of(code.word(token - 1), {".", "<", ",", "=", "("}))
            return wide;
    }
    return "";
}

/// Each conversion whose own argument has 64 bits once those statements are widened, and only then.
void widen_formats(const Outline& code, const std::vector<std::size_t>& declarations,
                   std::vector<Splice>& splices) {
    const Widths before(code);
    const Widths after(code, {declarations.begin(), declarations.end()});
    for (std::size_t at = 0; at < code.tokens.size(); ++at) {
        for (const Conversion& one : conversions_at(code, at)) {
            if (contains("diuxXo", {&one.letter, 1}) && !one.is_long &&
                after.of(one.argument) == Width::wide && before.of(one.argument) != Width::wide)
                splices.push_back({one.letter_offset, 0, "ll"});
        }
    }
}

/// C++'s max and min take two values of one type.
void widen_choices(const Editor& editor, const std::vector<std::size_t>& declarations,
                   std::vector<Splice>& splices) {
    const Outline& code = editor.code;
    const Widths after(code, {declarations.begin(), declarations.end()});
    for (std::size_t at = 0; at < code.tokens.size(); ++at) {
        if (!is_one_of(code.word(at), {"max", "min"}) || code.word(at + 1) != "(") continue;
        const std::vector<Range> values = code.items(at + 1);
        const auto changes = [&](Range value) {
            return after.of(value) != editor.widths.of(value);
        };
        if (values.size() == 2 && changes(values[0]) != changes(values[1]))
            splices.push_back({code.end_offset(at), 0, "<long long>"});
    }
}

/// With the formats that print it and the calls that read it.
void widen(Editor& editor, const std::vector<std::size_t>& declarations, double weight) {
    const Outline& code = editor.code;
    std::map<std::size_t, std::string> changes;
    const auto widen_in = [&](Range range) {
        for (std::size_t at = range.first; at < range.end; ++at) {
            if (std::string wide = widened(editor, at); !wide.empty())
                changes[at] = std::move(wide);
        }
    };
    for (const std::size_t statement : declarations) {
        const Statement& own = code.statements[statement];
        if (own.name != "main") widen_in(own.head);
    }
    for (const Variable& variable : code.variables) {
        if (std::ranges::count(declarations, variable.statement) == 0) continue;
        for (std::size_t at = variable.token + 1; editor.is_java() && at < code.tokens.size();
             ++at) {
            if (code.word(at) != code.word(variable.token) || editor.statement_at(at) == none)
                continue;
            const Statement& use = code.statements[editor.statement_at(at)];
            if (use.kind == Statement::Kind::simple && use.head.first == at) widen_in(use.head);
        }
    }
    if (changes.empty()) return;
    std::vector<Splice> splices;
    splices.reserve(changes.size());
    for (auto& [at, wide] : changes)
        splices.push_back(editor.splice({at, at + 1}, std::move(wide)));
    if (!editor.is_java()) widen_formats(code, declarations, splices);
    if (editor.hints.is_cpp) widen_choices(editor, declarations, splices);
    // A sum that starts from an int would stay one.
    for (const Pitfall& pitfall : editor.pitfalls) {
        if (pitfall.kind == Pitfall::Kind::int_start &&
            std::ranges::count(declarations, editor.statement_at(pitfall.token)) > 0)
            splices.push_back(pitfall.cure.front());
    }
    editor.add(std::move(splices), changes.begin()->first, weight, subjects::narrow_type)
        .widens_a_declaration = declarations.size() == 1;
}

/// Whether it grows: it is added to or multiplied, or it is made by a product.
bool gathers(const Outline& code, const Variable& variable) {
    for (std::size_t at = variable.token; at < code.tokens.size(); ++at) {
        if (code.word(at) != code.word(variable.token)) continue;
        std::size_t next = at + 1;
        while (code.word(next) == "[") next = code.after(next);
        const Range rest{next, code.find({next, code.tokens.size()}, {";", ")", ","})};
        if (is_one_of(code.word(next), {"+=", "*=", "-="}) ||
            (code.word(next) == "=" && code.find(rest, {"+", "*"}) < rest.end))
            return true;
    }
    return false;
}

/// Java takes no long as an index or a size.
bool is_an_index(const Outline& code, const Variable& variable) {
    for (std::size_t at = variable.token; at < code.tokens.size(); ++at) {
        if (code.word(at) == code.word(variable.token) && code.word(at + 1) != "[" &&
            (code.word(at - 1) == "[" || code.word(at + 1) == "]"))
            return true;
    }
    return false;
}

/// C++'s heap gives its greatest entry first, which is seldom what a search wants.
void turn_heap_round(Editor& editor, const Variable& variable) {
    static const Pattern heap(
        R"(((?:std::)?)priority_queue ?<((?:[^<>,]|<[^<>]*(?:<[^<>]*>[^<>]*)*>)+)>)");
    if (const auto match = heap.whole(editor.code.text(variable.type)))
        editor.replace(variable.type,
                       fmt::format("{0}priority_queue<{1}, {0}vector<{1}>, {0}greater<{1}>>",
                                   (*match)[1], trim((*match)[2])),
                       0.6, subjects::first_entry);
}

/// Names for types, the heads of functions, and then all that has 32 bits.
void widen_beyond_declarations(Editor& editor, std::vector<std::size_t> all, double overflows) {
    const Outline& code = editor.code;
    const std::vector<bool> live = live_tokens(code.tokens);
    for (std::size_t index = 0; index < code.statements.size(); ++index) {
        const Statement& one = code.statements[index];
        const std::string_view first = code.word(one.head.first);
        if (one.head.empty() || !live[one.head.first] || !code.mentions(one.head, {"int"}) ||
            std::ranges::count(all, index) > 0 || one.name == "main" || first == "#")
            continue;
        const bool is_alias = first == "typedef" || first == "using";
        const std::size_t name = first == "using" ? one.head.first + 1 : one.head.end - 2;
        if (is_alias && editor.values.uses(code.word(name)) < 2) continue;
        editor.enter(index);
        if (is_alias || one.kind == Statement::Kind::function || one.kind == Statement::Kind::loop)
            widen(editor, {index}, overflows * (is_alias ? 0.4 : 0.12));
        all.push_back(index);
    }
    editor.enter(none);
    widen(editor, all, overflows * 0.22);
}

/// A copy that is changed, where the original was meant; or the other way round.
void edit_reference(Editor& editor, const Variable& variable) {
    const Outline& code = editor.code;
    const std::size_t mark = variable.is_unpacked ? variable.type.end : variable.token - 1;
    const Statement& home = code.statements[variable.statement];
    if (variable.type.empty() || variable.scope == none) return;
    editor.enter(variable.statement);
    if (is_one_of(code.word(mark), {"&", "&&"})) {
        editor.replace({mark, mark + 1}, " ", 0.08, subjects::value_type);
        return;
    }
    const bool takes_a_copy = home.kind == Statement::Kind::function ||
                              code.word(variable.token + 1) == ":" || variable.is_unpacked;
    for (std::size_t at = home.head.end; takes_a_copy && at < home.end; ++at) {
        if (code.word(at) != code.word(variable.token)) continue;
        std::size_t next = at + 1;
        while (code.word(next) == "[") next = code.after(next);
        const bool is_filled = code.word(next) == "." &&
                               is_one_of(code.word(next + 1), {"push_back", "insert", "push"});
        if (is_filled || is_one_of(code.word(next), {"=", "+=", "-=", "++", "--"}) ||
            code.word(at - 1) == ">>") {
            editor.add({{code.end_offset(variable.type.end - 1), 0, "&"}}, variable.token, 0.3,
                       subjects::value_type);
            return;
        }
    }
}

/// Whole numbers where the answer has a fraction, and the reverse.
void edit_real_type(Editor& editor, const Variable& variable) {
    const Outline& code = editor.code;
    const Width width = editor.widths.of(variable);
    if (editor.is_java() || editor.values.sort_of(variable) != Sort::number) return;
    const auto put = [&](const char* type, double weight) {
        editor.replace(variable.type, type, weight, subjects::value_type);
    };
    if (contains(code.source, "scanf") || contains(code.source, "printf")) return;
    if (width != Width::real && decimals_in(editor.hints.expected) > 0) put("double", 0.3);
    if (width == Width::real && code.text(variable.type) == "double") put("long double", 0.1);
    if (width == Width::real && decimals_in(editor.hints.expected) == 0) put("long long", 0.2);
    if (width == Width::wide && editor.hints.has_large_values && gathers(code, variable))
        put("__int128", 0.08);
}

}  // namespace

void edit_cast(Editor& editor, const Expression& node) {
    if (is_one_of(editor.callee(node), {"pow", "sqrt", "floor", "ceil", "round"}) &&
        editor.is_value(node))
        editor.replace(node, (editor.is_java() ? "(long)" : "(long long)") + editor.text(node),
                       Binding::prefix, 0.5, subjects::value_type);
    if (node.kind != Expression::Kind::binary || !editor.may_be(Sort::number, node)) return;
    const Expression& left = editor.child(node, 0);
    const std::string_view sign = editor.sign(node);
    const auto cast = [&](const char* type, double weight, const Message& subject) {
        editor.replace(left.tokens, fmt::format("({}){}", type, editor.text(left, Binding::prefix)),
                       weight, subject);
    };
    if (is_one_of(sign, {"*", "<<", "+"}) && left.kind != Expression::Kind::binary &&
        editor.hints.has_large_values && editor.widths.of(editor.nodes, node) != Width::wide)
        cast(editor.is_java() ? "long" : "long long", sign == "+" ? 0.2 : 0.8,
             subjects::narrow_type);
    if (sign == "/") cast("double", 0.3, subjects::whole_division);
    if (sign == "/" && left.kind == Expression::Kind::binary && left.binding == Binding::product)
        editor.replace(left.tokens, "(double)" + editor.text(left), 0.31, subjects::whole_division);
    if (sign == "*" && editor.hints.has_large_values && editor.code.syntax == Syntax::c &&
        left.kind != Expression::Kind::binary &&
        editor.widths.of(editor.nodes, node) == Width::wide)
        cast("__int128", 0.15, subjects::narrow_type);
}

void edit_declarations(Editor& editor) {
    const Outline& code = editor.code;
    const double overflows = editor.hints.has_large_values ? 1 : 0.01;
    std::map<std::size_t, bool> narrow;  // Whether any variable of the statement gathers.
    std::set<std::size_t> with_an_index;
    const Widths& widths = editor.widths;
    for (const Variable& variable : code.variables) {
        const Statement& home = code.statements[variable.statement];
        if (editor.hints.is_cpp) edit_reference(editor, variable);
        if (home.kind != Statement::Kind::declaration) continue;
        editor.enter(variable.statement);
        const std::string_view type = code.text(variable.type);
        if (editor.is_java() && is_an_index(code, variable))
            with_an_index.insert(variable.statement);
        // A heap's entries are most often sums that were made elsewhere.
        if ((contains(type, "int") || contains(type, "Integer")) &&
            widths.of(variable) != Width::wide)
            narrow[variable.statement] |=
                gathers(code, variable) || contains(type, "priority_queue");
        if (!editor.is_java()) edit_size(editor, variable);
        turn_heap_round(editor, variable);
        edit_real_type(editor, variable);
        if (type.starts_with("set<") || type.starts_with("multiset<"))
            editor.replace({variable.type.first, variable.type.first + 1},
                           type.starts_with("set") ? "multiset" : "set", 0.15,
                           subjects::value_type);
        if (type == "float") editor.replace(variable.type, "double", 0.3, subjects::narrow_type);
        if (type == "char" && editor.values.dimensions(variable) == 0)
            editor.replace(variable.type, "int", 0.05, subjects::narrow_type);
        if (type.starts_with("unsigned "))
            editor.replace(variable.type, std::string(type.substr(9)), 0.2,
                           subjects::unsigned_type);
        if (variable.has_value || !home.runs || editor.is_java()) continue;
        const std::size_t end = code.find({variable.token, home.head.end}, {",", ";"});
        const bool is_array = end > variable.token + 1;
        if (is_array || editor.values.sort_of(variable) == Sort::number ||
            editor.values.sort_of(variable) == Sort::truth) {
            editor.add({{code.end_offset(end - 1), 0, is_array ? " = {0}" : " = 0"}},
                       variable.token, gathers(code, variable) ? 1 : 0.3, subjects::first_value);
        }
    }
    std::vector<std::size_t> all;
    for (const auto& [statement, grows] : narrow) {
        if (with_an_index.contains(statement)) continue;
        editor.enter(statement);
        widen(editor, {statement}, overflows * (grows ? 2 : 1));
        all.push_back(statement);
    }
    editor.enter(none);
    widen(editor, all, overflows * 0.25);
    if (!editor.is_java()) widen_beyond_declarations(editor, std::move(all), overflows);
}

}  // namespace cpkit::code
