#include "checker/stress/pace.hpp"

#include <algorithm>

namespace cpkit {
namespace {

bool reaches_any(Pace::Load load, const std::vector<Pace::Load>& marks) {
    return std::ranges::any_of(marks, [&](Pace::Load mark) {
        return load.size >= mark.size && load.value_rank >= mark.value_rank;
    });
}

}  // namespace

void Pace::start_trial(Load load) {
    const std::lock_guard lock(lock_);
    on_trial_ = {{load.size, 0}};
}

void Pace::record(Load load, double seconds, bool gave_up) {
    constexpr double least_slow = 0.15;
    constexpr double times_quickest = 8;
    const std::lock_guard lock(lock_);
    if (reaches_any(load, on_trial_)) on_trial_.clear();
    quickest_ = std::min(quickest_, seconds);
    if (!gave_up && seconds < std::max(least_slow, times_quickest * quickest_)) return;
    // A run with no answer has taught nothing, so it counts for more.
    slow_seconds_ += gave_up ? 2 * seconds : seconds;
    if (!reaches_any(load, slow_)) slow_.push_back(load);
    if (gave_up && !reaches_any(load, given_up_)) given_up_.push_back(load);
}

bool Pace::must_wait(Load load, double seconds_so_far) const {
    constexpr double share = 0.6;
    // A busy machine's stall should not change the order of a search.
    constexpr double always_allowed = 1;
    const std::lock_guard lock(lock_);
    return reaches_any(load, on_trial_) ||
           (slow_seconds_ > std::max(always_allowed, share * seconds_so_far) &&
            reaches_any(load, slow_));
}

bool Pace::is_hopeless(Load load) const {
    const std::lock_guard lock(lock_);
    return reaches_any(load, given_up_);
}

}  // namespace cpkit
