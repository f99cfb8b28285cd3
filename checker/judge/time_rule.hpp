#pragma once

#include "checker/problem/manifest.hpp"
#include "checker/run/build/builder.hpp"
#include "checker/run/worker_pool.hpp"

namespace cpkit {

/// The time limit of a package that states none, from its accepted solutions on this machine.
/// Throws UsageError if none of them can be run.
double derive_time_limit(const Manifest& manifest, const TimeRule& rule, const Builder& builder,
                         WorkerPool& pool);

}  // namespace cpkit
