#pragma once

#include <string>
#include <vector>

#include "checker/judge/examiner.hpp"

namespace cpkit {

/// Advice on a failed trial for the slips that have nothing to do with the algorithm.
std::vector<std::string> hints_for(const Examiner& examiner, const Trial& trial);

}  // namespace cpkit
