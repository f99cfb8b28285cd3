#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>
#include "checker/problem/manifest.hpp"
#include "checker/run/build/cache.hpp"
#include "checker/workspace/input_source.hpp"

namespace cpkit {

/// A problem in another judge's format, or a bare folder of tests.
struct OpenedPackage {
    Manifest manifest;
    std::shared_ptr<CacheEntry> files;  ///< Holds them, if they had to be unpacked or made.
};

/// Whether it is a zip, or a folder in one of the formats. A bare folder of tests is not.
bool is_package(const fs::path& path);

struct OpenOptions {
    std::vector<std::string> compiler_flags{};  ///< For the problem's own programs.
    // The rest is for packages alone.
    std::function<void(Manifest&)> amend{};  ///< Adds the user's programs, such as a reference.
    InputSource source{};
    /// A search runs every stored test, and then inputs like them where those can be judged.
    bool for_search = false;
};

/// Throws UsageError for anything that would change a verdict or a score and that the kit does not
/// support; what it merely cannot check goes in the manifest's caveats.
OpenedPackage open_package(const fs::path& path, const OpenOptions& options);

/// Gives a package the spec that was described, if any, to make and shrink inputs with.
void adopt_spec(Manifest& manifest, std::shared_ptr<const Spec> spec);

}  // namespace cpkit
