#include "checker/run/runner.hpp"

namespace cpkit {

RunResult Runner::run(const Command& command, std::string_view input, const RunLimits& limits) {
    if (!supervised_) supervised_.emplace(Channel::none);
    supervised_->prepare(input);
    supervised_->start(command, limits);
    RunResult result = supervised_->finish();
    result.output = supervised_->output(limits.output_bytes + 1);
    // How a program takes the full file differs by language, so only the size decides.
    if (std::ssize(result.output) > limits.output_bytes) result.stop = Stop::output;
    return result;
}

std::optional<RunResult> Runner::run_forked(const Command& server, std::string_view input,
                                            const RunLimits& limits,
                                            const std::vector<std::string>& arguments) {
    if (!server_ || !server_->serves(server, limits)) server_.emplace(server, limits);
    std::optional<RunResult> result = server_->run(input, arguments);
    if (!result) server_.reset();
    return result;
}

}  // namespace cpkit
