#pragma once

#include <memory>

#include "checker/base/yaml_file.hpp"
#include "checker/problem/manifest.hpp"
#include "checker/run/build/cache.hpp"

namespace cpkit {

struct OpenedPackage {
    Manifest manifest;
    std::shared_ptr<CacheEntry> unpacked;  ///< Holds the files, if they had to be copied.
};

/// Reads a pass-fail ICPC package, legacy or 2025-09, from a folder or a zip. Throws UsageError
/// for anything that would change a verdict and that the kit does not support; what it merely
/// cannot check goes in the manifest's caveats.
OpenedPackage read_icpc_package(const fs::path& path);

// Its parts.
void read_package_tests(Manifest& manifest, bool legacy);
void read_package_submissions(Manifest& manifest, bool legacy);

/// A folder's entries, without those that the format counts as absent.
std::vector<fs::path> package_entries(const fs::path& folder);

/// A list's items, or a single value cut at its spaces.
std::vector<std::string> words_in(const YamlValue& value);
/// None if the key is absent.
std::vector<std::string> words_at(const YamlValue& parent, const std::string& key);

/// Throws UsageError. `place` is the file, or the line, that asks for it.
[[noreturn]] void refuse_feature(const std::string& place, std::string_view feature);

}  // namespace cpkit
