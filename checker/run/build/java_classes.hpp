#pragma once

#include <string>
#include <vector>

#include "checker/base/files.hpp"

namespace cpkit {

struct JavaClass {
    std::string name;  ///< With its package.
    fs::path source;   ///< Within the root of its packages.
    bool can_start = false;
};

/// Those that javac wrote under `folder`.
std::vector<JavaClass> java_classes(const fs::path& folder);

/// Of the classes that can start, the one with the first of `names` that any has; else the first.
std::string choose_main_class(const std::vector<std::string>& classes,
                              const std::vector<std::string>& names);

/// The folder in which the source's package starts: `folder`, unless it is named for that package.
fs::path package_root(std::string_view source, const fs::path& folder);

/// The files that javac would look for in the source's own package, such as Stack.java.
std::vector<fs::path> java_files_named_in(std::string_view source);

}  // namespace cpkit
