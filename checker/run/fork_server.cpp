#include "checker/run/fork_server.hpp"

#include <sys/socket.h>
#include <sys/wait.h>

#include <limits>

namespace cpkit {
namespace {

/// A fork is measured a little differently from a new process, so near a limit it has no say.
constexpr std::int64_t time_margin = 4;
constexpr std::int64_t memory_margin = 2;
constexpr double least_patience = 0.2;

}  // namespace

ForkServer::ForkServer(Command command, const RunLimits& limits)
    : command_(std::move(command)), limits_(limits), supervised_(Channel::wanted) {
    // The supervisor sees one long run. It still bounds memory, output and processes, and ends them
    // all; time is counted here, for each fork.
    RunLimits whole_life = limits;
    whole_life.cpu_us = whole_life.wall_us = std::numeric_limits<std::int64_t>::max() / 1000;
    whole_life.sample_ms = 25;
    supervised_.start(command_, whole_life);
}

bool ForkServer::serves(const Command& command, const RunLimits& limits) const {
    return command.arguments == command_.arguments && limits == limits_;
}

std::optional<ForkResult> ForkServer::run(std::string_view input,
                                          const std::vector<std::string>& arguments,
                                          const StopToken& stop) {
    supervised_.prepare(input);
    std::string go = "\1";
    for (const std::string& argument : arguments) go.append(1, '\0').append(argument);
    send(supervised_.channel(), go.data(), go.size(), MSG_NOSIGNAL);

    const double patience =
        least_patience + static_cast<double>(limits_.cpu_us) / time_margin / 1e6;
    protocol::Served served{};
    const bool answered = supervised_.wait(stop, patience) == Supervised::Event::answered &&
                          recv(supervised_.channel(), &served, sizeof served, 0) == sizeof served;
    ForkResult result{{{.cpu_us = served.cpu_us, .memory_kib = served.memory_kib},
                       supervised_.output(limits_.output_bytes + 1),
                       {}}};
    if (std::ssize(result.output) > limits_.output_bytes) result.stop = Stop::output;
    if (!answered && result.stop == Stop::none) return std::nullopt;

    const auto status = static_cast<int>(served.status);
    result.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result.plainly_fine = result.succeeded() && served.left_nothing != 0 &&
                          served.cpu_us * time_margin <= limits_.cpu_us &&
                          served.memory_kib * memory_margin <= limits_.memory_kib;
    return result;
}

std::string ForkServer::finish() {
    shutdown(supervised_.channel(), SHUT_WR);
    if (supervised_.wait({}, 5 * least_patience) != Supervised::Event::ended) return "";
    const std::string errors = supervised_.finish({}).errors;
    return errors.substr(errors.rfind('\0') + 1);
}

}  // namespace cpkit
