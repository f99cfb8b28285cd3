#include "checker/explain/search/fix_check.hpp"

#include "checker/base/errors.hpp"
#include "checker/explain/clues.hpp"
#include "checker/judge/sanitizer.hpp"
#include "checker/stress/stress.hpp"

namespace cpkit {
namespace {

/// Such as taking 1 off a count that took in the line break: on a file with no last line break,
/// the program was right until that change.
bool only_compensates(const Inquiry& inquiry, const Judge& changed, const Example& failure) {
    constexpr std::size_t longest = 4000;
    Runner& runner = inquiry.pool.lead();
    return failure.has_answer && failure.input.ends_with('\n') && failure.input.size() < longest &&
           !changed.program().talk.interactor &&
           !is_right_with_other_end(runner, changed, failure) &&
           is_right_with_other_end(runner, inquiry.judge, failure);
}

/// No sanitizer sees printf take a value of the wrong type, but the compiler does.
bool has_more_format_warnings(const Inquiry& inquiry, const Program& changed) {
    const auto count = [](const Program& program) {
        return std::ranges::count_if(split_lines(program.compiler_warnings),
                                     [](auto row) { return contains(row, "[-Wformat=]"); });
    };
    const std::string& own = inquiry.program().source;
    return count(changed) > 0 &&
           count(changed) > count(inquiry.build(inquiry.pool.lead(), own, Variant::sanitized));
}

/// Values are quoted only from an input that the reader `has_seen`: another may be a hidden test.
Message objection_to(const Inquiry& inquiry, const SanitizerFinding& finding,
                     const std::string& input, bool has_seen) {
    const std::vector<Clue> own = watch_with_sanitizers(inquiry, input);
    const std::vector<std::string_view> lines = split_lines(inquiry.program().source);
    if (!own.empty() && trim(lines[static_cast<std::size_t>(own.front().line - 1)]) == finding.code)
        return sentences(
            {tr("That change is not offered, since the sanitizers stop the program with it as they "
                "do without it."),
             has_seen ? own.front().words : tr("They stop it at line {}.", own.front().line),
             tr("Mend that too.")});
    return tr("That change is not offered, since the sanitizers find undefined behaviour with it.");
}

/// The first run that the sanitized program fails, if any.
std::optional<TestRun> fail_watched(const Inquiry& inquiry, const Program& program,
                                    const std::vector<Example>& failures, std::uint64_t seed,
                                    double seconds) {
    constexpr std::int64_t most_cases = 300;
    const Judge judge = inquiry.judge_of(program).impatient();
    // Time and memory have been judged already, on the optimised build.
    for (const Example& failure : failures) {
        TestRun tested = judge.examine(inquiry.pool.lead(), failure);
        if (!tested.passed() && !is_resource_verdict(tested.verdict)) return tested;
    }
    Progress quiet;
    StressResult result = stress(inquiry.pool, judge,
                                 {.plan = {.seed = seed,
                                           .cases = most_cases,
                                           .seconds = seconds,
                                           .firm = true,
                                           .only_small = true},
                                  .shrink_effort = 0},
                                 quiet);
    if (!result.counterexample || is_resource_verdict(result.counterexample->tested.verdict))
        return std::nullopt;
    return std::move(result.counterexample->tested);
}

void check_with_sanitizers(const Inquiry& inquiry, const std::string& source,
                           const std::vector<Example>& failures, std::uint64_t seed, double seconds,
                           FixCheck& check) {
    const Program program = inquiry.build(inquiry.pool.lead(), source, Variant::sanitized);
    const FixCheck unwatched{.objection =
                                 tr("That change is not offered, since the sanitizers do not work "
                                    "here, and cannot check it.")};
    if (program.compile_error || has_more_format_warnings(inquiry, program)) {
        check = program.compile_error ? unwatched : FixCheck{};
        return;
    }
    const std::optional<TestRun> failed = fail_watched(inquiry, program, failures, seed, seconds);
    if (!failed) {
        check.was_sanitized = true;
    } else if (const auto finding = read_sanitizer_report(program, failed->run)) {
        check = {.objection = objection_to(inquiry, *finding, failed->input,
                                           failed->input == failures.front().input)};
    } else if (!contains(failed->run.errors, "Sanitizer") &&
               !contains(failed->run.errors, "ASan") && !contains(failed->run.errors, "libasan")) {
        check = {};  // The sanitizers did start, so its answers depend on how it is built.
    } else {
        check = unwatched;
    }
}

FixCheck search_again(const Inquiry& inquiry, const Judge& changed, const StressOptions& options,
                      std::size_t failures) {
    Progress quiet;
    constexpr std::int64_t fewest_cases = 500;
    StressResult result = stress(inquiry.pool, changed, options, quiet);
    // A slow program meets too few cases in the usual time to be believed.
    if (!result.counterexample && result.cases < fewest_cases &&
        result.seconds >= options.plan.seconds) {
        StressOptions longer = options;
        longer.plan = {.seed = ~options.plan.seed,
                       .cases = fewest_cases,
                       .seconds = options.plan.seconds,
                       .firm = true,
                       .only_small = true};
        StressResult more = stress(inquiry.pool, changed, longer, quiet);
        if (more.counterexample) return {.counterexample = more.counterexample->tested};
        result.cases += more.cases - more.skips.untried_cases();
    }
    if (const std::optional<Shrunk>& shrunk = result.counterexample)
        return {.counterexample = shrunk->tested};
    // A checker that needs answers has said little, and a change may have slipped past it.
    if (inquiry.problem().oracle() <= Oracle::checker &&
        result.checked + result.skips.runs() < result.runs)
        return {.is_undecided = true};
    const InputsTried& tried = result.tried;
    const bool met_large_inputs = tried.worst_shapes > 0 || tried.worst_shapes_untried == 0;
    FixCheck check{
        met_large_inputs,
        static_cast<std::int64_t>(failures) + result.cases - result.skips.untried_cases(),
        result.skips.runs() == 0 ? tried.worst_shapes : 0};
    check.is_undecided = !met_large_inputs;
    return check;
}

FixCheck compare_with_lone_cases(const Inquiry& inquiry, const Judge& changed,
                                 const std::vector<Example>& failures, std::uint64_t seed,
                                 double seconds) {
    constexpr std::size_t fewest_inputs = 50;
    const std::vector<Example> examples = gather_examples(inquiry, failures, seed, seconds);
    for (const Example& example : examples) {
        if (!changed.examine(inquiry.pool.lead(), example).passed())
            return {.counterexample = example};
    }
    if (examples.size() < fewest_inputs) return {.is_undecided = true};
    return {.passed = true, .inputs = std::ssize(examples), .is_by_lone_cases = true};
}

}  // namespace

FixCheck check_fix(const Inquiry& inquiry, std::string source, const std::vector<Example>& failures,
                   std::uint64_t seed, double seconds, std::int64_t most_cases) {
    // With nothing to say what is right, any change that avoids a crash would pass.
    const Oracle oracle = inquiry.problem().oracle();
    const bool answers_itself = is_its_own_reference(inquiry, failures);
    if (oracle == Oracle::given_answers && !inquiry.program().talk.interactor && !answers_itself)
        return {.is_undecided = true};
    Runner& runner = inquiry.pool.lead();
    Program program;
    const bool builds_ahead =
        inquiry.pool.size() > 1 && !inquiry.program().language.sanitize.empty();
    inquiry.pool.share(builds_ahead ? 2 : 1, [&](Runner& own, std::size_t i) {
        if (i == 0) program = inquiry.build_quickly(own, source);
        if (i == 1) inquiry.build(own, source, Variant::sanitized);
    });
    if (program.compile_error) return {};
    const Judge judge = inquiry.judge_of(program);

    std::optional<Program> server;
    StressOptions options{
        .plan = {.seed = seed, .cases = most_cases, .seconds = seconds, .firm = true},
        .shrink_effort = 0};
    options.build_server = [&]() -> const Program* {
        if (program.can_be_served())
            server = inquiry.build(runner, program.source, Variant::server);
        return server && !server->compile_error ? &*server : nullptr;
    };
    try {
        for (const Example& failure : failures) {
            if (!judge.examine(runner, failure).passed()) return {.counterexample = failure};
            if (only_compensates(inquiry, judge, failure)) return {};
        }
        FixCheck check = answers_itself
                             ? compare_with_lone_cases(inquiry, judge, failures, seed, seconds)
                             : search_again(inquiry, judge, options, failures.size());
        if (check.passed && !program.language.sanitize.empty())
            check_with_sanitizers(inquiry, program.source, failures, seed, seconds / 5, check);
        return check;
    } catch (const KitError&) {  // What cannot be checked is not offered.
    } catch (const UsageError&) {
    }
    return {.is_undecided = true};
}

}  // namespace cpkit
