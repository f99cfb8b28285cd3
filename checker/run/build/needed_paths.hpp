#pragma once

#include "checker/run/build/language.hpp"
#include "checker/run/build/toolchain.hpp"

namespace cpkit {

/// What a language's compiler and runtime must read, beyond the system's libraries.
std::vector<fs::path> paths_of_language(const Language& language, const Tool& tool);

/// The absolute paths in words such as "-I/opt/headers".
std::vector<fs::path> paths_named_in(const std::vector<std::string>& words);

}  // namespace cpkit
