#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checker/base/files.hpp"

/// Reading what compilers print and leave behind.
namespace cpkit {

/// The few lines that a learner needs, from what may be thousands.
std::string first_errors(std::string_view output);

/// The lines that report an error.
std::vector<std::string_view> error_lines(std::string_view output);

/// Every name that may be one.
std::vector<std::string> prerequisites_in(std::string_view rule);

/// The files that the make rules in a folder's NAME.d files depend on: what the compiler and the
/// linker read. A relative one is beside the source, and need not exist.
std::vector<fs::path> listed_inputs(const fs::path& folder);

}  // namespace cpkit
