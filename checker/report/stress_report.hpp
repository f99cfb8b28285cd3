#pragma once

#include "checker/explain/pipeline.hpp"

namespace cpkit {

/// The verdict, with the failure or with what was covered.
Document search_report(const Investigation& found);

/// The commands are those that repeat and explain a failure that was saved.
Document stress_report(const StressOutcome& outcome, const std::string& repeat,
                       const std::string& explain);

}  // namespace cpkit
