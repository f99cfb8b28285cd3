#include "checker/judge/time_rule.hpp"

#include <cmath>
#include <mutex>

#include "checker/base/errors.hpp"
#include "checker/run/build/folder_program.hpp"
#include "checker/run/build/toolchain.hpp"

namespace cpkit {

double derive_time_limit(const Manifest& manifest, const TimeRule& rule, const Builder& builder,
                         WorkerPool& pool) {
    std::mutex lock;
    std::optional<std::int64_t> slowest_us;
    RunLimits limits = compiler_limits();
    limits.stack_kib = std::int64_t{manifest.limits.memory_mib} * 1024;
    limits.memory_kib += limits.stack_kib;
    for (const KnownSolution& solution : manifest.solutions) {
        if (solution.verdict != Verdict::AC) continue;
        Program program;
        try {
            program =
                build_file_or_folder(builder, pool.lead(), solution.file, solution.name, {}, true);
        } catch (const UsageError&) {
            continue;  // `verify` names it.
        }
        if (program.compile_error) continue;
        pool.share(manifest.tests.size(), [&](Runner& runner, std::size_t index) {
            const RunResult run = runner.run(program.command(manifest.limits.memory_mib),
                                             read_file(manifest.tests[index].file), limits);
            const std::lock_guard guard(lock);
            if (run.succeeded()) slowest_us = std::max(slowest_us.value_or(0), run.cpu_us);
        });
    }
    if (!slowest_us) {
        throw UsageError(
            "the package states no time limit, and has no accepted solution that runs here to work "
            "one out from. Give --time-limit.");
    }
    const double steps =
        std::ceil(static_cast<double>(*slowest_us) / 1e6 * rule.multiplier / rule.resolution);
    return std::max(steps, 1.0) * rule.resolution;
}

}  // namespace cpkit
