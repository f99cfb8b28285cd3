#include "checker/explain/stack_sample.hpp"

namespace cpkit {

std::vector<SourceLine> sample_stack(Runner& runner, const Judge& judge, std::string_view input) {
    constexpr std::int64_t patience_us = 400'000;
    Command command = judge.program().command(judge.limits().memory_mib);
    command.environment.emplace_back("PYTHONFAULTHANDLER=1");
    RunLimits limits = judge.run_limits();
    limits.cpu_us = patience_us;
    limits.aborts_first = true;
    limits.wall_us = 2 * patience_us;
    // A signal that lands inside the sanitizer's own code may give no stack.
    for (int attempt = 0; attempt < 5; ++attempt) {
        const RunResult run = runner.run(command, input, limits);
        if (run.stop == Stop::none) break;
        std::vector<SourceLine> frames = own_frames(judge.program(), run.errors);
        if (!frames.empty()) return frames;
    }
    return {};
}

}  // namespace cpkit
