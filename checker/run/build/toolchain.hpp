#pragma once

#include <map>
#include <string>
#include <vector>

#include "checker/run/build/language.hpp"
#include "checker/run/runner.hpp"

namespace cpkit {

/// What each {name} in a language's commands stands for.
struct Placeholders {
    std::map<std::string, std::string> values;
    std::vector<std::string> flags{};  ///< In place of the word {flags}.
};

/// Fills placeholders in one pass, so braces in a value stay as they are.
std::vector<std::string> expand_words(const std::vector<std::string>& command,
                                      const Placeholders& with);
/// The same, and makes the first word an absolute path.
std::vector<std::string> expand(const std::vector<std::string>& command, const Placeholders& with);

/// A language's compiler or interpreter on this machine.
struct Tool {
    fs::path path;
    std::string identity;  ///< Changes when the tool, or the environment that steers it, does.
    std::vector<std::string> environment{};  ///< NAME=VALUE, for compiling.
};

/// Throws UsageError, saying how to install it, if the tool is missing.
Tool find_tool(const Language& language, Runner& runner);

/// Generous, but a compiler that runs away is still stopped.
RunLimits compiler_limits();

bool is_installed(const Language& language);

}  // namespace cpkit
