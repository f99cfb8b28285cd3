#pragma once

#include <string>
#include <vector>

#include "checker/base/files.hpp"
#include "checker/run/linux/confinement.hpp"

namespace cpkit {

/// What a run is held to. It may write only in its scratch and working folders, and cannot use the
/// network or signal another program.
struct Confinement {
    std::vector<fs::path> readable{};  ///< Beyond system_paths().
    bool compiler = false;
    /// Whether the kit's environment, which may hold the user's secrets, is withheld.
    bool bare_environment = false;
    int landlock = os::landlock_version();
};

bool can_confine();

/// The system's programs and libraries, which every confined run may read.
const std::vector<fs::path>& system_paths();

/// NAME=VALUE for the few of the kit's variables that a compiler or a runtime may need.
std::vector<std::string> bare_environment();

/// Made once for each kind of run.
const std::vector<os::FilterStep>& filter_for(const Confinement& confinement);

}  // namespace cpkit
