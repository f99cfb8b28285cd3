#pragma once

#include <array>

#include "checker/problem/programs.hpp"

namespace cpkit {

inline constexpr std::array sample_folders{"samples", "sample", "tests", "test", "examples"};

/// The inputs in a folder, each with its answer if it has one. Of its subfolders, only in/ and out/
/// count.
std::vector<Sample> find_samples(const fs::path& folder);

}  // namespace cpkit
