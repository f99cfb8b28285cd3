#include <fmt/format.h>

#include "checker/explain/experiments.hpp"

namespace cpkit {
namespace {

/// The lowest rung found to fail, with the one below it passing.
std::optional<int> threshold_of(const Ladder& ladder, Crew& crew, const Examiner& examiner) {
    const auto passes = [&](int amount) {
        return passes_each(crew, examiner, ladder.inputs(amount));
    };
    if (passes(ladder.most)) return std::nullopt;

    // Climbing before bisecting shows that the low rungs pass, which makes it a threshold.
    constexpr int fewest_rungs_passed = 4;
    int good = 0;
    int bad = ladder.least;
    for (int passed = 0; bad < ladder.most; ++passed) {
        if (!passes(bad)) {
            if (passed < fewest_rungs_passed) return std::nullopt;
            break;
        }
        good = bad;
        bad = std::min(ladder.most, passed < fewest_rungs_passed ? bad + 1 : 2 * bad);
    }
    while (bad - good > 1) {
        const int middle = (good + bad) / 2;
        (passes(middle) ? good : bad) = middle;
    }
    return bad;
}

/// An array that is too small fails out of the blue. If the rung below already takes a good part of
/// the time or the memory, it is those that ran out.
bool is_strained_at(int amount, const Ladder& ladder, Runner& runner, const Examiner& examiner) {
    const RunResult idle = examiner.examine(runner, ladder.inputs(ladder.least).front()).run;
    const std::vector<std::string> inputs = ladder.inputs(amount);
    return std::any_of(inputs.begin(), inputs.end(), [&](const std::string& input) {
        const RunResult run = examiner.examine(runner, input).run;
        return static_cast<double>(run.cpu_us - idle.cpu_us) / 1e6 >
                   examiner.allowed_seconds() / 4 ||
               (run.memory_kib - idle.memory_kib) / 1024 > examiner.limits().memory_mib / 4;
    });
}

}  // namespace

std::optional<Finding> find_size_limit(Crew& crew, const Examiner& examiner, const Trial& failure) {
    const Problem& problem = examiner.problem();
    if (split_cases(problem, failure.input).size() > 1) return std::nullopt;
    // The runtime has named the cause, such as recursion that went too deep.
    if (!first_hint(examiner.program().language.crash_hints, failure.run.errors).empty())
        return std::nullopt;
    for (const Ladder& ladder : problem.teaching()->ladders()) {
        // An overflow may go unnoticed for a while, so the ladder can break somewhat later than the
        // failure did. Much later, and it is a different fault.
        const int reach = ladder.amount_in(failure.input) * 3 / 2;
        if (reach <= 2 * ladder.least + 2) continue;
        const std::optional<int> threshold = threshold_of(ladder, crew, examiner);
        if (!threshold || *threshold > reach) continue;
        if (is_strained_at(*threshold - 1, ladder, crew.lead(), examiner)) break;
        if (is_resource_verdict(failure.verdict) && hangs_on_tiny_inputs(crew.lead(), examiner))
            break;
        return Finding{"size-limit",
                       fmt::format("is right on simple inputs up to {}, and fails at {}",
                                   ladder.describe(*threshold - 1), ladder.describe(*threshold))};
    }
    return std::nullopt;
}

}  // namespace cpkit
