#pragma once

#include "checker/judge/examiner.hpp"

namespace cpkit {

/// Writes NAME.in and NAME.ans, and returns the first. Where other files have those names, it
/// takes NAME-2, NAME-3 and so on.
fs::path save_counterexample(const Trial& trial, const fs::path& folder, const std::string& name);

}  // namespace cpkit
