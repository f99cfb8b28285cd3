#pragma once

#include "checker/judge/examiner.hpp"

namespace cpkit {

/// A fault that shows on the face of one run, and needs no model of the problem.
struct Slip {
    std::string name;  ///< Such as "Uses files".
    std::string advice;
};

/// In a failed trial, the surest first.
std::vector<Slip> slips_in(const Examiner& examiner, const Trial& trial);
/// Their advice alone.
std::vector<std::string> hints_for(const Examiner& examiner, const Trial& trial);

/// Whether it died of an error, which standard error will tell of. Python and Java end with status
/// 0 when that happens in a second thread.
bool has_crashed(const Trial& trial);

/// Whether nothing can be slow on this input, so that a time-out is a loop that never ends.
bool is_tiny(const Problem& problem, std::string_view input);

}  // namespace cpkit
