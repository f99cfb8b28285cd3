#pragma once

#include "checker/cli/arguments.hpp"
#include "checker/workspace/comparison.hpp"

/// The options that say which outputs are right.
namespace cpkit {

void declare_comparison(Arguments& arguments, ComparisonChoice& choice);
std::vector<std::string> comparison_arguments(const ComparisonChoice& choice);

}  // namespace cpkit
