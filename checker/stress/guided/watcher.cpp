#include "checker/stress/guided/watcher.hpp"

namespace cpkit {

Watcher::Watcher(Program covered, const Judge& judge)
    : program_(std::move(covered)),
      command_(program_.command(judge.limits().memory_mib)),
      limits_(judge.run_limits()),
      stop_(judge.stop()) {}

double Watcher::seconds_for(std::int64_t steps) const {
    const bool is_native = !program_.language.coverage_flags.empty();
    return is_native ? 1e-4 + 5e-9 * static_cast<double>(steps)
                     : 4e-4 + 1e-6 * static_cast<double>(steps);
}

Behaviour Watcher::run(std::string_view input) const {
    constexpr double usual_seconds = 0.03;
    constexpr double most_seconds = 2;
    std::unique_lock lock(lock_);
    if (idle_runners_.empty()) idle_runners_.push_back(std::make_unique<ProcessRunner>(stop_));
    std::unique_ptr<Runner> runner = std::move(idle_runners_.back());
    idle_runners_.pop_back();
    const auto usual_steps =
        static_cast<std::int64_t>(usual_seconds / (seconds_for(1) - seconds_for(0)));
    const std::int64_t most_steps =
        fixed_steps_ ? usual_steps + 2 * *fixed_steps_ : 20 * usual_steps;
    lock.unlock();

    QuickRequest request{"cover", most_seconds, most_steps, {}};
    if (!program_.language.coverage_flags.empty()) request.edit = {"-"};
    Behaviour seen{run_quickly(*runner, command_, limits_, input, request)};
    const auto split = std::ranges::find(seen.values, protocol::unknown_value);
    seen.constants.assign(seen.values.begin(), split);
    if (split != seen.values.end()) seen.features.assign(split + 1, seen.values.end());
    seen.values.clear();

    lock.lock();
    if (!fixed_steps_) fixed_steps_ = seen.finished() ? seen.steps : 0;
    idle_runners_.push_back(std::move(runner));
    return seen;
}

}  // namespace cpkit
