#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "checker/run/supervisor/program_files.hpp"

namespace cpkit::supervisor {

struct Launch {
    const char* folder = nullptr;
    std::vector<char*> arguments;    ///< Ends in a null pointer.
    std::vector<char*> environment;  ///< Ends in a null pointer.
    RunLimits limits;
    ProgramFiles files;
    int error_descriptor = -1;
    int landlock = 0;  ///< With 0, it is not confined and the rest is unused.
    std::vector<const char*> readable;
    std::vector<const char*> writable;
    std::span<os::FilterStep> filter;
};

/// Starts the program in a process group of its own. Returns its id, or minus errno.
pid_t launch(const Launch& program);

}  // namespace cpkit::supervisor
