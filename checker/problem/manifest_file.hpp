#pragma once

#include "checker/problem/manifest.hpp"

namespace cpkit {

/// Reads a manifest.yaml; docs/reference/problems.md describes the format. Solutions and stored
/// tests are looked for beside it, then in `solutions_folder`. Throws UsageError, with the line.
Manifest load_manifest(const fs::path& manifest_file, const fs::path& solutions_folder);

/// Whether it is the manifest of an outside problem.
bool names_programs(const fs::path& manifest_file);

}  // namespace cpkit
