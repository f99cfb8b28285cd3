#include "checker/explain/stack_sample.hpp"

#include "checker/judge/hints.hpp"

namespace cpkit {

std::vector<SourceLine> locate_runaway(Session& session, const Program& program,
                                       const TestRun& failure) {
    constexpr std::int64_t patience_us = 400'000;
    // Python and the sanitizers print the stack on SIGABRT.
    const bool needs_sanitizers = !program.language.sanitize.empty();
    if (!runs_away(session.problem(), failure) ||
        !(needs_sanitizers || program.language.syntax == Syntax::python))
        return {};
    const Judge& judge =
        session.judge(needs_sanitizers ? session.rebuild(program, Variant::sanitized) : program);
    if (judge.program().compile_error) return {};
    Command command = judge.program().command(judge.limits().memory_mib);
    command.environment.emplace_back("PYTHONFAULTHANDLER=1");
    RunLimits limits = judge.run_limits();
    limits.cpu_us = patience_us;
    limits.aborts_first = true;
    limits.wall_us = 2 * patience_us;
    // A signal that lands inside the sanitizer's own code may give no stack.
    for (int attempt = 0; attempt < 5; ++attempt) {
        const RunResult run = session.pool().lead().run(command, failure.input, limits);
        if (run.stop == Stop::none) break;
        std::vector<SourceLine> frames = own_frames(judge.program(), run.errors);
        if (!frames.empty()) return frames;
    }
    return {};
}

}  // namespace cpkit
