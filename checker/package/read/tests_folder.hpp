#pragma once

#include <string>
#include <vector>
#include "checker/package/input_source.hpp"
#include "checker/problem/manifest.hpp"

namespace cpkit {

/// Gives a bare folder of tests its limits, comparison and spec: from `source`, or else from the
/// files among the tests. Its cpkit.yaml stands over a statement. Throws UsageError.
void describe_tests_folder(Manifest& manifest, InputSource source);

/// The program in the folder that has one of those stems; empty if there is none.
fs::path program_named(const fs::path& folder, const std::vector<std::string>& stems);

}  // namespace cpkit
