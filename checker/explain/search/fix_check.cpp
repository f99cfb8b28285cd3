#include "checker/explain/search/fix_check.hpp"

#include "checker/base/errors.hpp"
#include "checker/stress/stress.hpp"

namespace cpkit {

FixCheck check_fix(const Inquiry& inquiry, std::string source, const std::vector<Example>& failures,
                   std::uint64_t seed, double seconds) {
    constexpr std::int64_t most_cases = 20'000;
    // With nothing to say what is right, any change that avoids a crash would pass.
    if (inquiry.problem().manifest().programs.lacks_reference && !inquiry.program().talk.interactor)
        return {};
    Runner& runner = inquiry.pool.lead();
    const Program program = inquiry.build(runner, std::move(source));
    if (program.compile_error) return {};
    const Judge judge = inquiry.judge_of(program);

    std::optional<Program> server;
    StressOptions options{
        .plan = {.seed = seed, .cases = most_cases, .seconds = seconds, .firm = true},
        .shrink_effort = 0.03};
    options.build_server = [&]() -> const Program* {
        if (!program.language.serve.empty())
            server = inquiry.build(runner, program.source, Variant::server);
        return server && !server->compile_error ? &*server : nullptr;
    };
    try {
        for (const Example& failure : failures) {
            if (!judge.examine(runner, failure.input, failure.known_answer()).passed())
                return {.counterexample = failure};
        }
        Progress quiet;
        const StressResult result = stress(inquiry.pool, judge, options, quiet);
        if (const std::optional<Shrunk>& shrunk = result.counterexample)
            return {.counterexample = example_of(shrunk->tested)};
        const Coverage& coverage = result.coverage;
        const bool met_large_inputs =
            coverage.worst_shapes > 0 || coverage.worst_shapes_untried == 0;
        return {met_large_inputs,
                std::ssize(failures) + result.cases - result.skips.untried_cases(),
                result.skips.runs() == 0 ? coverage.worst_shapes : 0};
    } catch (const KitError&) {  // What cannot be checked is not offered.
    } catch (const UsageError&) {
    }
    return {};
}

}  // namespace cpkit
