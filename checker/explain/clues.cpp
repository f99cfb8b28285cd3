#include "checker/explain/clues.hpp"

#include "checker/base/text.hpp"
#include "checker/explain/search/edit_server.hpp"
#include "checker/judge/hints.hpp"
#include "checker/run/build/warnings.hpp"
#include "checker/source/outline/values.hpp"

namespace cpkit {
namespace {

constexpr std::size_t most_warnings = 3;
constexpr std::size_t most_unset = 4;

/// With `was_watched`, a sanitizer would have seen a function end without its value.
std::vector<Clue> read_warnings(const Program& program, bool was_watched = false) {
    std::vector<Clue> clues;
    for (const auto& [line, advice, is_about_a_path] : warnings_that_apply(program)) {
        if (clues.size() < most_warnings && std::ranges::count(clues, line, &Clue::line) == 0 &&
            !(is_about_a_path && was_watched))
            clues.push_back({line, tr("The compiler warns of line {}. {}", line, advice)});
    }
    return clues;
}

std::vector<Clue> watch(const Judge& judge, Runner& runner, const std::string& input,
                        std::int64_t most_us = 3'000'000) {
    RunLimits limits = judge.run_limits();
    limits.cpu_us = std::min(limits.cpu_us, most_us);
    const Program& program = judge.program();
    return read_crash(program,
                      runner.run(program.command(judge.limits().memory_mib), input, limits));
}

/// Such as a table that is filled too far before anything is read: the very same sum overflows on
/// a sample that the program gets right.
bool overflows_anyway(const Inquiry& inquiry, const Judge& watched, Runner& runner,
                      const Clue& clue) {
    const std::vector<Sample>& samples = inquiry.problem().samples();
    if (!clue.mistake || !clue.mistake->mistake.starts_with("overflow") || samples.empty() ||
        !samples.front().answer || inquiry.program().instrumented)
        return false;
    const Sample& sample = samples.front();
    const std::vector<Clue> there = watch(watched, runner, sample.input);
    return !there.empty() && there.front().words == clue.words &&
           inquiry.judge.examine(runner, sample.input, sample.answer).passed();
}

std::vector<Clue> ask_sanitizers(const Inquiry& inquiry, Runner& runner, const TestRun& failure) {
    const Program program = inquiry.build(runner, inquiry.program().source, Variant::sanitized);
    if (program.compile_error) return {};
    const Judge judge = inquiry.judge_of(program);
    // What comes before a time-out is worth seeing, but not the whole of it ten times over.
    std::vector<Clue> clues = is_resource_verdict(failure.verdict)
                                  ? watch(judge, runner, failure.input, 500'000)
                                  : watch(judge, runner, failure.input);
    if (!clues.empty() && overflows_anyway(inquiry, judge, runner, clues.front())) {
        clues = {{clues.front().line,
                  sentences({clues.front().words, tr("It does so on a sample that it passes too, "
                                                     "so the cause may be elsewhere.")})}};
    }
    for (Clue& warning : read_warnings(program, program.language.id == "cpp")) {
        if (std::ranges::count(clues, warning.line, &Clue::line) == 0)
            clues.push_back(std::move(warning));
    }
    return clues;
}

/// Local numbers and arrays with no value, unless the next thing done to them gives them one.
std::vector<std::pair<const code::Variable*, Splice>> unset_variables(
    const code::Outline& outline) {
    const code::Values values(outline);
    std::vector<std::pair<const code::Variable*, Splice>> unset;
    for (const code::Variable& variable : outline.variables) {
        const code::Statement& home = outline.statements[variable.statement];
        const code::Sort sort = values.sort_of(variable);
        const std::size_t end = outline.find({variable.token, home.head.end}, {",", ";"});
        const bool is_array = end > variable.token + 1;
        if (variable.has_value || !home.runs ||
            !(is_array || sort == code::Sort::number || sort == code::Sort::truth))
            continue;
        std::size_t next = variable.token + 1;
        while (next < outline.tokens.size() && outline.word(next) != outline.word(variable.token))
            ++next;
        const bool is_read_in = code::is_one_of(outline.word(next - 1), {"&", ">>"});
        const bool starts_a_loop = outline.word(next - 2) == "for" && outline.word(next + 1) == "=";
        if (next < outline.tokens.size() && !is_read_in && !starts_a_loop)
            unset.push_back(
                {&variable, {outline.end_offset(end - 1), 0, is_array ? " = {0}" : " = 0"}});
    }
    return unset;
}

/// No sanitizer of GCC's sees an unset variable. But if setting it to 0 makes the program right on
/// the failure, it was read.
std::vector<Clue> try_first_values(const Inquiry& inquiry, Runner& runner,
                                   const code::Outline& outline, const TestRun& failure) {
    const auto passes_with = [&](const std::vector<Splice>& splices) {
        const auto passes = [&](const Program& program) {
            return !program.compile_error &&
                   inquiry.judge_of(program).examine(runner, failure).passed();
        };
        // Any change of build may move what an unset variable holds, so the judge's has the say.
        const std::string source = spliced(outline.source, splices);
        return passes(inquiry.build_quickly(runner, source)) &&
               passes(inquiry.build(runner, source));
    };
    const auto unset = unset_variables(outline);
    std::vector<Splice> all;
    all.reserve(unset.size());
    for (const auto& one : unset) all.push_back(one.second);
    std::ranges::sort(all, {}, &Splice::offset);
    if (all.empty() || !passes_with(all)) return {};
    for (std::size_t i = 0; i < std::min(unset.size(), most_unset); ++i) {
        if (unset.size() > 1 && !passes_with({unset[i].second})) continue;
        const std::size_t name = unset[i].first->token;
        return {{outline.line(name),
                 tr("Line {} gives {} no first value, and it is read before it gets one.",
                    outline.line(name), outline.word(name)),
                 true,
                 Finding{"unset-variable",
                         tr("is right on this input once {} starts at 0", outline.word(name))}}};
    }
    return {};
}

std::vector<Clue> find_where_time_goes(const Inquiry& inquiry, const code::Outline& outline,
                                       const TestRun& failure) {
    constexpr int fewest_samples = 8;
    const bool is_short = failure.input.size() < 200;
    const double seconds = failure.verdict == Verdict::MLE ? 0.06
                           : is_short                      ? 0.4
                                      : std::min(inquiry.judge.allowed_seconds(), 2.0);
    const QuickRun run =
        EditServer(inquiry, outline)
            .run(inquiry.pool.lead(), code::none, failure.input, {seconds, Watch::time});
    const auto samples_in = [&](int first, int last) {
        int sum = 0;
        for (auto at = run.lines.lower_bound(first); at != run.lines.upper_bound(last); ++at)
            sum += at->second;
        return sum;
    };
    const int total = samples_in(0, std::numeric_limits<int>::max());
    // A shrunk time-out lies so near the limit that it may well finish this time.
    const bool is_as_slow =
        run.ending == protocol::Ending::timed_out ||
        (failure.verdict == Verdict::TLE && run.ending == protocol::Ending::finished && !is_short);
    if (total < fewest_samples || !is_as_slow) return {};
    const auto [hottest, count] =
        *std::ranges::max_element(run.lines, {}, [](const auto& line) { return line.second; });
    int loop = 0;  // The innermost that takes nearly all the time.
    for (const code::Statement& statement : outline.statements) {
        if (statement.kind == code::Statement::Kind::loop &&
            10 * samples_in(outline.line(statement.head.first), outline.line(statement.end - 1)) >=
                8 * total)
            loop = outline.line(statement.head.first);
    }
    const bool stands_out = 10 * count >= 7 * total;
    std::vector<Clue> clues;
    if (stands_out || loop == 0)
        clues.push_back({hottest,
                         stands_out ? tr("Most of the time goes on line {}.", hottest)
                                    : tr("The largest share of the time goes on line {}.", hottest),
                         stands_out});
    if (loop != 0 && (loop != hottest || clues.empty()))
        clues.push_back({loop,
                         tr("Nearly all the time goes on the loop that starts on line {}.", loop),
                         !stands_out});
    return clues;
}

/// What accounts for the failure outright, given what the tools have said. It may be nothing.
std::vector<Clue> find_plain_cause(const Inquiry& inquiry, const code::Outline& outline,
                                   const TestRun& failure, const std::vector<Clue>& clues) {
    const Clue* crash = !clues.empty() && clues.front().is_sure ? &clues.front() : nullptr;
    if (crash != nullptr) {
        if (std::optional<Clue> refused = find_refused_number(crash->line, failure))
            return {std::move(*refused)};
    }
    if (inquiry.program().language.has_headers() && !inquiry.program().talk.interactor) {
        if (std::vector<Clue> found = find_oversized_input(outline, failure.input); !found.empty())
            return found;
    }
    std::optional<Clue> pitfall = try_pitfalls(inquiry, outline, failure, crash);
    if (!pitfall) return {};
    if (crash != nullptr && crash->line == pitfall->line)
        pitfall->words = sentences({crash->words, pitfall->words});
    return {std::move(*pitfall)};
}

}  // namespace

std::vector<Clue> watch_with_sanitizers(const Inquiry& inquiry, const std::string& input) {
    Runner& runner = inquiry.pool.lead();
    const Program program = inquiry.build(runner, inquiry.program().source, Variant::sanitized);
    if (program.compile_error) return {};
    return watch(inquiry.judge_of(program), runner, input);
}

std::vector<Clue> ask_tools(const Inquiry& inquiry, const TestRun& failure) {
    const Program& program = inquiry.program();
    if (program.source.empty()) return {};
    inquiry.progress.update({tr("Looking at the failing run")});
    const code::Outline outline(program.source, program.language.syntax);
    std::array<std::vector<Clue>, 2> found{read_crash(program, failure.run)};
    if (!program.language.sanitize.empty() && !program.talk.interactor) {
        inquiry.pool.share(2, [&](Runner& runner, std::size_t i) {
            if (i == 0) found[0] = ask_sanitizers(inquiry, runner, failure);
            if (i == 1 && gave_an_answer(failure.verdict))
                found[1] = try_first_values(inquiry, runner, outline, failure);
        });
    } else if (found[0].empty()) {
        found[0] = read_warnings(program);
    }
    std::vector<Clue>& clues = found[0];
    if (std::vector<Clue> cause = find_plain_cause(inquiry, outline, failure, clues);
        !cause.empty()) {
        std::ranges::copy_if(clues, std::back_inserter(cause), [&](const Clue& clue) {
            return clue.is_sure && std::ranges::count(cause, clue.line, &Clue::line) == 0;
        });
        return cause;
    }
    // Where memory is overwritten, any change may seem to mend the program.
    const bool is_explained = !clues.empty() && clues.front().is_sure;
    if (!is_explained && is_resource_verdict(failure.verdict) && failure.run.stop != Stop::wall)
        found[1] = find_where_time_goes(inquiry, outline, failure);
    if (!is_explained) clues.insert(clues.begin(), found[1].begin(), found[1].end());
    return std::move(clues);
}

}  // namespace cpkit
