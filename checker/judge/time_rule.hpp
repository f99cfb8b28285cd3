#pragma once

#include "checker/build/builder.hpp"
#include "checker/problem/manifest.hpp"
#include "checker/run/crew.hpp"

namespace cpkit {

/// The time limit of a package that states none, from its accepted solutions on this machine.
/// Throws UsageError if none of them can be run.
double derive_time_limit(const Manifest& manifest, const TimeRule& rule, const Builder& builder,
                         Crew& crew);

}  // namespace cpkit
