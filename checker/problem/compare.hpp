#pragma once

#include "checker/problem/problem.hpp"

namespace cpkit {

/// For answers of one line a case. Letter case counts; blank lines, and spaces round a line, do
/// not.
std::optional<Fault> compare_lines(std::string_view answer, std::string_view output);

}  // namespace cpkit
