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

/// The headers in a rule written by -MMD: all that it lists after the source.
std::vector<fs::path> listed_headers(std::string_view make_rule);

/// The Java class under `classes` that has a main method, with its package; `preferred` if
/// several do. Empty if none does.
std::string find_main_class(const fs::path& classes, std::string_view preferred);

}  // namespace cpkit
