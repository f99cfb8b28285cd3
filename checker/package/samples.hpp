#pragma once

#include <array>

#include "checker/problem/programs.hpp"

namespace cpkit {

inline constexpr std::array sample_folders{"samples", "sample", "tests", "test", "examples"};

/// The inputs in a folder, each with its answer if it has one: NAME.in with NAME.ans or NAME.out,
/// input1.txt with output1.txt, or in/NAME with out/NAME.
std::vector<Sample> find_samples(const fs::path& folder);

}  // namespace cpkit
