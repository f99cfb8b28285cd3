#pragma once

#include "checker/problem/problem.hpp"

namespace cpkit {

/// For answers of one line a case. Letter case counts; blank lines, and spaces round a line, do
/// not.
std::optional<Fault> compare_lines(std::string_view answer, std::string_view output);

/// As the ICPC format's default validator does under `flags`, which must be valid.
std::optional<Fault> compare_tokens(std::string_view answer, std::string_view output,
                                    const std::vector<std::string>& flags);

}  // namespace cpkit
