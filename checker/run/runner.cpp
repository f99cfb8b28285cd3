#include "checker/run/runner.hpp"

namespace cpkit {

RunResult Runner::run(const Command& command, std::string_view input, const RunLimits& limits) {
    // Put back only after a whole run, so that a supervisor which has died is not used again.
    std::unique_ptr<Supervised> supervised =
        supervised_ ? std::move(supervised_) : std::make_unique<Supervised>(Channel::none);
    supervised->prepare(input);
    supervised->start(command, limits);
    RunResult result = supervised->finish();
    result.output = supervised->output(limits.output_bytes + 1);
    supervised_ = std::move(supervised);
    // How a program takes the full file differs by language, so only the size decides.
    if (std::ssize(result.output) > limits.output_bytes) result.stop = Stop::output;
    return result;
}

std::optional<ForkResult> Runner::run_forked(const Command& server, std::string_view input,
                                             const RunLimits& limits,
                                             const std::vector<std::string>& arguments) {
    if (!server_ || !server_->serves(server, limits)) server_.emplace(server, limits);
    std::optional<ForkResult> result = server_->run(input, arguments);
    if (!result) server_.reset();
    if (result && !result->plainly_fine) result->errors = end_server();
    return result;
}

std::string Runner::end_server() {
    std::string errors = server_ ? server_->finish() : "";
    server_.reset();
    return errors;
}

}  // namespace cpkit
