#include "checker/source/edits/edit.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "checker/source/edits/editor.hpp"

namespace cpkit {
namespace {

/// The same for all edits that give the same text, whatever they keep of what they replace.
std::string effect_of(std::string_view source, const Edit& edit) {
    std::string effect;
    for (const Splice& splice : edit.splices) {
        std::string_view from = source.substr(splice.offset, splice.length);
        std::string_view to = splice.text;
        const std::size_t same = code::drop_shared_ends(from, to);
        if (from != to) effect += fmt::format("{},{},{}\n", splice.offset + same, from.size(), to);
    }
    return effect;
}

std::vector<Edit> without_repeats(std::string_view source, std::vector<Edit> edits) {
    std::vector<Edit> kept;
    std::map<std::string, std::size_t> seen;
    for (Edit& edit : edits) {
        std::string effect = effect_of(source, edit);
        if (effect.empty()) continue;
        const auto [known, is_new] = seen.emplace(std::move(effect), kept.size());
        if (is_new) {
            kept.push_back(std::move(edit));
            continue;
        }
        Edit& first = kept[known->second];
        first.weight = std::max(first.weight, edit.weight);
        if (first.plain_change.empty()) first.plain_change = std::move(edit.plain_change);
    }
    return kept;
}

/// Empty if any two touch.
std::vector<Splice> merged(std::vector<Splice> all, const std::vector<Splice>& more) {
    all.insert(all.end(), more.begin(), more.end());
    std::ranges::stable_sort(all, {}, &Splice::offset);
    const auto touch = [](const Splice& a, const Splice& b) {
        return a.offset + a.length >= b.offset;
    };
    if (std::ranges::adjacent_find(all, touch) != all.end()) all.clear();
    return all;
}

/// The words and signs that an edit takes out and puts in, whatever it keeps around them.
std::pair<std::string, std::string> change_in(std::string_view source, const Edit& edit) {
    std::pair<std::string, std::string> change;
    for (const Splice& splice : edit.splices) {
        const std::vector<Token> from =
            code_tokens(source.substr(splice.offset, splice.length), Syntax::c);
        const std::vector<Token> to = code_tokens(splice.text, Syntax::c);
        std::multiset<std::string_view> gone;
        for (const Token& token : from) gone.insert(token.text);
        for (const Token& token : to) {
            if (const auto kept = gone.find(token.text); kept != gone.end()) {
                gone.erase(kept);
            } else if (token.text != "(" && token.text != ")") {
                change.second += token.text;
            }
        }
        for (const std::string_view word : gone) change.first += word;
    }
    return change;
}

/// Where neither half may help alone: two likely edits on one line, and one slip made several
/// times.
std::vector<Edit> combinations(std::string_view source, const std::vector<Edit>& edits,
                               std::size_t most_on_a_line) {
    constexpr double likely = 0.4;
    constexpr std::size_t most_repeats = 8;
    std::map<int, std::vector<const Edit*>> by_line;
    std::map<std::pair<std::string, std::string>, std::vector<const Edit*>> by_change;
    for (const Edit& edit : edits) {
        const Splice& splice = edit.splices.front();
        if (splice.is_new_statement || !edit.stand_in.empty()) continue;
        if (edit.splices.size() == 1 && edit.weight >= likely) by_line[edit.line].push_back(&edit);
        if (edit.weight >= likely / 4) by_change[change_in(source, edit)].push_back(&edit);
    }
    std::vector<Edit> all;
    for (auto& [line, on_it] : by_line) {
        std::ranges::stable_sort(on_it, std::greater(), &Edit::weight);
        on_it.resize(std::min(on_it.size(), most_on_a_line));
        for (const Edit* first : on_it) {
            for (const Edit* second : on_it) {
                if (first >= second) continue;
                if (auto both = joined(*first, *second, 0.02 * first->weight * second->weight))
                    all.push_back(std::move(*both));
            }
        }
    }
    for (const auto& [change, alike] : by_change) {
        if (alike.size() < 2 || alike.size() > most_repeats) continue;
        std::optional<Edit> every = *alike.front();
        for (std::size_t i = 1; i < alike.size() && every; ++i)
            every = joined(*every, *alike[i], 0.25 * alike[i]->weight);
        if (every) all.push_back(std::move(*every));
    }
    return all;
}

/// An edit to an array's size takes a build of its own.
void discount_sizes(const code::Outline& outline, std::vector<Edit>& edits) {
    for (Edit& edit : edits) {
        if (edit.statement == code::none) continue;
        for (const code::Part& part : outline.statements[edit.statement].parts) {
            const std::size_t offset = edit.splices.front().offset;
            if (!part.runs() && outline.word(part.tokens.first - 1) == "[" &&
                offset >= outline.offset(part.tokens.first) &&
                offset <= outline.end_offset(part.tokens.end - 1))
                edit.weight /= 20;
        }
    }
}

}  // namespace

std::vector<Edit> edits_of(const code::Outline& outline, const EditHints& hints,
                           const std::function<bool(std::size_t)>& wanted) {
    constexpr std::size_t most_edits = 100'000;
    code::Editor editor(outline, hints);
    const auto takes = [&](std::size_t statement) {
        editor.enter(statement);
        return editor.edits.size() < most_edits && (!wanted || wanted(statement));
    };
    for (std::size_t token = 0; token < outline.tokens.size(); ++token) {
        if (takes(editor.statement_at(token))) edit_token(editor, token);
    }
    for (std::size_t index = 0; index < outline.statements.size(); ++index) {
        if (!takes(index)) continue;
        edit_statement(editor);
        add_guards(editor);
        if (outline.syntax == Syntax::c) {
            add_missing_steps(editor);
            edit_loop(editor);
            edit_output(editor);
        }
        for (const code::Part& part : outline.statements[index].parts) {
            editor.enter(part);
            for (const code::Expression& node : editor.nodes) {
                edit_number(editor, node);
                edit_arithmetic(editor, node);
                edit_condition(editor, node);
                edit_variable(editor, node);
                edit_text(editor, node);
                if (hints.is_cpp) edit_container_call(editor, node);
                outline.is_python() ? edit_python_idiom(editor, node) : edit_cast(editor, node);
            }
        }
    }
    for (const Pitfall& pitfall : editor.pitfalls) {
        // Products have their casts already.
        if (pitfall.kind == Pitfall::Kind::int_product ||
            !takes(editor.statement_at(pitfall.token)))
            continue;
        const bool needs_large_values =
            !pitfall.is_in_reading() && pitfall.kind != Pitfall::Kind::unsigned_size;
        editor.add(pitfall.cure, pitfall.token,
                   needs_large_values && !hints.has_large_values ? 0.05 : 0.8, pitfall.subject());
    }
    editor.enter(code::none);
    edit_whole_program(editor);
    if (!outline.is_python()) edit_declarations(editor);

    std::vector<Edit> edits = without_repeats(outline.source, std::move(editor.edits));
    if (outline.syntax == Syntax::c && !hints.may_lack_room) discount_sizes(outline, edits);
    // Where every edit is compiled, each costs more.
    std::ranges::move(combinations(outline.source, edits, editor.has_sites() ? 8 : 24),
                      std::back_inserter(edits));
    edits = without_repeats(outline.source, std::move(edits));
    std::ranges::stable_sort(edits, {}, &Edit::line);
    return edits;
}

std::optional<Edit> joined(const Edit& first, const Edit& second, double weight) {
    Edit both{merged(first.splices, second.splices), first.line, first.statement, weight,
              first.subject};
    if (both.splices.empty()) return std::nullopt;
    both.adds_work = first.adds_work || second.adds_work;
    if (!first.stand_in.empty() || !second.stand_in.empty())
        both.stand_in = merged(first.stand_in.empty() ? first.splices : first.stand_in,
                               second.stand_in.empty() ? second.splices : second.stand_in);
    return both;
}

std::string spliced(std::string_view source, const std::vector<Splice>& splices) {
    std::string text;
    std::size_t done = 0;
    for (const Splice& splice : splices) {
        if (splice.offset < done) continue;
        text.append(source.substr(done, splice.offset - done)).append(splice.text);
        done = splice.offset + splice.length;
    }
    return text.append(source.substr(done));
}

}  // namespace cpkit
