#pragma once

#include "checker/base/progress.hpp"
#include "checker/problem/document.hpp"
#include "checker/problem/spec.hpp"
#include "checker/stress/first_failure.hpp"

namespace cpkit {

/// The spec without its doubts, under its label.
Listing spec_listing(const Spec& spec);

/// What a reader must know before believing a counterexample, or the lack of one.
Document doubts_report(const Spec& spec, bool has_counterexample);

/// The same, for a command whose output is data.
void warn_of_doubts(const Spec& spec, Progress& progress);

/// A line for each reason why inputs were passed over.
Document skips_report(const Skips& skips);

}  // namespace cpkit
