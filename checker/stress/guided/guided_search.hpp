#pragma once

#include "checker/base/progress.hpp"
#include "checker/stress/first_failure.hpp"
#include "checker/stress/guided/observer.hpp"

namespace cpkit {

/// What a guided search has looked at.
struct GuidedCounts {
    std::int64_t inputs = 0;
    int shapes = 0;  ///< At the limits.
};

/// Looks for a failure among inputs that the observer's programs lead it to, for as long as
/// it may. Only `judge` gives verdicts: on each input that is new or suspect.
SearchOutcome search_with_guidance(WorkerPool& pool, const Judge& judge, const Observer& observer,
                                   std::uint64_t seed, const std::function<bool()>& may_go_on,
                                   GuidedCounts& counts);

}  // namespace cpkit
