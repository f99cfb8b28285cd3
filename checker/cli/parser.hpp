#pragma once

#include "checker/cli/subcommand.hpp"

namespace cpkit {

/// The command chosen, with its arguments filled in; null if the call only asked for help, which
/// has then been printed. Throws UsageError.
Subcommand* parse_command_line(const std::vector<std::string>& words,
                               const std::vector<std::unique_ptr<Subcommand>>& commands,
                               Context& context);

}  // namespace cpkit
