#include "checker/explain/experiments.hpp"

#include <atomic>

#include "checker/judge/hints.hpp"

namespace cpkit {

bool passes_each(Crew& crew, const Examiner& examiner, const std::vector<std::string>& inputs) {
    std::atomic<bool> right = true;
    crew.share(inputs.size(), [&](Runner& runner, std::size_t i) {
        if (right && !examiner.examine(runner, inputs[i]).passed()) right = false;
    });
    return right;
}

bool hangs_on_tiny_inputs(Runner& runner, const Examiner& examiner) {
    const Problem& problem = examiner.problem();
    std::optional<Size> size;
    for (const Size usual : problem.manifest().stress_sizes) {
        if (!is_tiny(problem, problem.generate({.size = usual, .cases = 1}))) break;
        size = usual;
    }
    for (const Family& family : problem.families()) {
        if (!size || family.weight == 0 || !size->holds(family.smallest)) continue;
        const int cases = problem.packing() != nullptr ? problem.packing()->most_cases(*size) : 1;
        const Trial trial =
            examiner.examine(runner, problem.generate({family.name, size, false, cases}));
        if (is_resource_verdict(trial.verdict)) return true;
    }
    return false;
}

}  // namespace cpkit
