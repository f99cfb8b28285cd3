#include "checker/explain/search/baseline.hpp"

#include "checker/base/text.hpp"
#include "checker/spec/anatomy.hpp"

namespace cpkit {
namespace {

constexpr std::size_t most_watched = 30;
/// An example that takes longer is costly: thousands of edits cannot be tried on it.
constexpr double cheap_seconds = 0.02;

bool has_number_of(std::string_view text, std::size_t digits) {
    std::size_t run = 0;
    return std::ranges::any_of(
        text, [&](char c) { return (run = c >= '0' && c <= '9' ? run + 1 : 0) >= digits; });
}

bool is_trivial(const Example& example) {
    return example.input.size() < 200 && !has_number_of(example.input, 4);
}

/// The most that each value may be, and then any other number in the spec.
std::vector<std::int64_t> limits_of(const Problem& problem) {
    std::vector<std::int64_t> limits;
    const auto note = [&](standalone::Number limit) {
        if (limit > 2 && limit < std::numeric_limits<std::int64_t>::max() / 2 &&
            std::ranges::count(limits, limit) == 0)
            limits.push_back(static_cast<std::int64_t>(limit));
    };
    if (const Anatomy* anatomy = problem.anatomy()) {
        for (const CasePart& part : anatomy->parts().named) note(part.digits == 0 ? part.most : 0);
    }
    if (const Spec* spec = problem.spec()) {
        for (const Token& token : code_tokens(spec->text, Syntax::python))
            note(parse_integer(token.text).value_or(0));
    }
    return limits;
}

}  // namespace

Baseline::Baseline(const Inquiry& inquiry, const code::Outline& outline,
                   std::vector<Example> examples, const StopToken& deadline)
    : inquiry_(inquiry), outline_(outline), server_(inquiry, outline) {
    Runner& runner = inquiry.pool.lead();
    const double patience = is_trivial(examples.front()) ? 1 : inquiry.judge.allowed_seconds();
    Observed first = observe(runner, examples.front(), patience);
    const bool is_original = outline.source == inquiry.program().source;
    // In a server, what a program prints is mixed with its output file.
    const bool is_mixed =
        inquiry.program().talk.files.is_used() && first.run.finished() &&
        first.run.output !=
            run_plainly(runner,
                        inquiry.judge_of(inquiry.build(runner, std::string(outline.source))),
                        examples.front(), patience)
                .output;
    if (!first.run.has_report || is_mixed || (first.is_right && is_original)) {
        plain_ = inquiry.build(runner, std::string(outline.source));
        if (plain_->compile_error) return;
        first = observe(runner, examples.front(), patience);
    }
    if (first.is_right && is_original) return;
    (first.is_right ? passing : failing).push_back(std::move(first));
    examples.erase(examples.begin());
    observe_all(std::move(examples), deadline);
    if (!plain_) watch_lines(deadline);
}

QuickRun Baseline::run(Runner& runner, const Example& example, double seconds) const {
    if (plain_) return run_plainly(runner, inquiry_.judge_of(*plain_), example, seconds);
    return server_.run(runner, code::none, example.input, {seconds});
}

Observed Baseline::observe(Runner& runner, Example example, double seconds) const {
    Observed seen{std::move(example)};
    seen.run = run(runner, seen.example, seconds);
    seen.is_right = is_right(inquiry_.problem(), seen.example, seen.run);
    // A server's first runs are its slowest.
    if (seen.run.seconds > cheap_seconds / 4 && seen.run.seconds < 0.2 && seen.run.finished())
        seen.run.seconds = std::min(seen.run.seconds, run(runner, seen.example, seconds).seconds);
    seen.allowance = 0.004 + 3 * seen.run.seconds;
    if (seen.run.ending == protocol::Ending::timed_out)
        seen.allowance =
            is_trivial(seen.example) ? 0.03 : std::min(inquiry_.judge.allowed_seconds(), 1.5);
    return seen;
}

void Baseline::observe_all(std::vector<Example> examples, const StopToken& deadline) {
    const QuickRun& first = (failing.empty() ? passing : failing).front().run;
    const bool hangs = first.ending == protocol::Ending::timed_out;
    const double patience = 0.1 + (hangs ? 0 : 2 * first.seconds);
    std::vector<std::optional<Observed>> seen(examples.size());
    inquiry_.pool.share(examples.size(), [&](Runner& runner, std::size_t i) {
        if (!deadline.stopped()) seen[i] = observe(runner, std::move(examples[i]), patience);
    });
    for (std::optional<Observed>& one : seen) {
        if (!one || (one->run.ending == protocol::Ending::timed_out &&
                     !(hangs && is_trivial(one->example))))
            continue;
        (one->is_right ? passing : failing).push_back(std::move(*one));
    }
    for (std::vector<Observed>* list : {&failing, &passing}) {
        if (list->empty()) continue;
        const double least = std::ranges::min(*list, {}, &Observed::allowance).allowance;
        std::stable_partition(list->begin(), list->end(),
                              [&](const Observed& one) { return one.allowance < 3 * least; });
    }
}

void Baseline::watch_lines(const StopToken& deadline) {
    std::vector<Observed*> chosen;
    for (std::size_t i = 0; i < most_watched; ++i) {
        for (std::vector<Observed>* list : {&failing, &passing}) {
            if (i < list->size()) chosen.push_back(&(*list)[i]);
        }
    }
    const StopToken soon = deadline.within(0.7);
    inquiry_.pool.share(chosen.size(), [&](Runner& runner, std::size_t i) {
        Observed& one = *chosen[i];
        if (i > 0 && soon.stopped()) return;
        QuickRun watched = server_.run(runner, code::none, one.example.input,
                                       {std::min(4 * one.allowance + 0.05, 1.0), Watch::lines});
        one.has_lines = !watched.lines.empty() && watched.ending == one.run.ending;
        one.run.lines = std::move(watched.lines);
    });
    for (const Observed& one : failing) {
        if (!one.has_lines) continue;
        if (!reached_) reached_.emplace();
        for (const auto& line : one.run.lines) reached_->insert(line.first);
        if (!always_reached_) always_reached_ = reached_;
        std::erase_if(*always_reached_, [&](int line) { return !one.run.lines.contains(line); });
    }
}

bool Baseline::may_reach(const std::optional<std::set<int>>& lines, std::size_t index) const {
    if (!lines || index == code::none) return true;
    const code::Statement& statement = outline_.statements[index];
    const bool reports_itself = std::ranges::any_of(statement.parts, &code::Part::runs);
    const bool is_function = statement.kind == code::Statement::Kind::function;
    if (!reports_itself && !is_function && statement.kind != code::Statement::Kind::otherwise)
        return may_reach(lines, statement.parent);
    const code::Range range =
        is_function ? code::Range{statement.head.end, statement.end} : statement.whole();
    if (range.empty()) return false;
    const auto next = lines->lower_bound(outline_.line(range.first));
    return next != lines->end() && *next <= outline_.line(range.end - 1);
}

EditHints Baseline::hints() const {
    constexpr std::size_t longest_hint = 2000;
    constexpr std::size_t most_words = 6;
    const Observed& first = failing.front();
    EditHints hints{first.example.input.substr(0, longest_hint),
                    first.example.answer.substr(0, longest_hint),
                    first.run.output.substr(0, longest_hint)};
    hints.is_cpp = inquiry_.program().language.id == "cpp";
    hints.has_large_values = has_number_of(hints.input, 5) || has_number_of(hints.expected, 9) ||
                             has_number_of(hints.printed, 9) || hints.input.size() == longest_hint;
    std::map<std::string_view, int> counts;
    for (const std::vector<Observed>* list : {&failing, &passing}) {
        for (const Observed& one : *list) {
            for (const std::string_view word :
                 split_words(std::string_view(one.example.answer).substr(0, 100))) {
                const bool is_common = ++counts[word] == (&one == &first ? 1 : 3);
                if (is_common && parse_integer(word).value_or(-1) == -1 &&
                    hints.answer_words.size() < most_words)
                    hints.answer_words.emplace_back(word);
            }
        }
    }
    hints.limits = limits_of(inquiry_.problem());
    return hints;
}

}  // namespace cpkit
