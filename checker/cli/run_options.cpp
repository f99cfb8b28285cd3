#include "checker/cli/run_options.hpp"

#include <fmt/format.h>

namespace cpkit {

void RunOptions::declare(Arguments& arguments) {
    arguments.seconds("--time-limit", time_limit, "CPU time for a run, in place of the problem's");
    arguments.count("--memory-limit", "MIB", memory_limit, 65536,
                    "Memory for a run, in place of the problem's");
    arguments.count("-j,--jobs", "N", jobs, 256, "Programs run at once (default: all cores)");
    arguments.text("--std", "STANDARD", standard, "The C or C++ standard, such as c++11");
    arguments.text("--flags", "FLAGS", flags, "More compiler flags, such as \"-O0 -DDEBUG\"");
    arguments.flag("--unconfined", unconfined, "Let programs use your files and the network");
}

std::vector<std::string> RunOptions::as_arguments() const {
    std::vector<std::string> words;
    if (time_limit) words.push_back(fmt::format("--time-limit={}", *time_limit));
    if (memory_limit) words.push_back(fmt::format("--memory-limit={}", *memory_limit));
    if (standard) words.push_back("--std=" + *standard);
    if (flags) words.push_back("--flags=" + *flags);
    if (unconfined) words.emplace_back("--unconfined");
    return words;
}

}  // namespace cpkit
