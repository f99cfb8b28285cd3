#pragma once

#include "checker/judge/session.hpp"

namespace cpkit {

/// The time limit of a package that states none, from the solutions that may not run out of time,
/// on this machine. Throws UsageError if none of them can be run.
double derive_time_limit(Session& session, const TimeRule& rule, Limits limits);

}  // namespace cpkit
