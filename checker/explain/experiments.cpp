#include "checker/explain/experiments.hpp"

#include <atomic>

#include "checker/judge/hints.hpp"

namespace cpkit {

bool passes_each(WorkerPool& pool, const Judge& judge, const std::vector<std::string>& inputs) {
    std::atomic<bool> right = true;
    pool.share(inputs.size(), [&](Runner& runner, std::size_t i) {
        if (right && !judge.examine(runner, inputs[i]).passed()) right = false;
    });
    return right;
}

bool hangs_on_tiny_inputs(Runner& runner, const Judge& judge) {
    const Problem& problem = judge.problem();
    std::optional<InputSize> size;
    for (const InputSize& usual : problem.manifest().stress_sizes) {
        if (!is_tiny(problem, problem.generate({.size = usual, .cases = 1}))) break;
        size = usual;
    }
    for (const Family& family : problem.families()) {
        if (!size || family.weight == 0 || !size->holds(family.smallest)) continue;
        const int cases = problem.packing() != nullptr ? problem.packing()->most_cases(*size) : 1;
        const TestRun tested =
            judge.examine(runner, problem.generate({family.name, size, false, cases}));
        if (is_resource_verdict(tested.verdict)) return true;
    }
    return false;
}

}  // namespace cpkit
