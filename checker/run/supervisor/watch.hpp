#pragma once

#include <sys/types.h>

#include <optional>

#include "checker/run/protocol.hpp"
#include "checker/run/supervisor/error_pipe.hpp"

namespace cpkit::supervisor {

/// Holds `program` and its descendants to the limits until it ends. On return none of them is
/// alive. Gives nothing if the kit went away, or the supervisor was told to end, meanwhile.
std::optional<RunUsage> watch(pid_t program, const RunLimits& limits, int signal_queue,
                              ErrorPipe& errors);

/// Empties the queue; true if it held anything but SIGCHLD.
bool told_to_end(int signal_queue);

}  // namespace cpkit::supervisor
