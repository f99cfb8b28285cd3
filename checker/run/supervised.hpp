#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/base/descriptor.hpp"
#include "checker/base/files.hpp"
#include "checker/base/stop_token.hpp"
#include "checker/run/confinement.hpp"
#include "checker/run/protocol.hpp"

namespace cpkit {

/// The files in its own folder through which a program gets its input and gives its output. Where a
/// name is empty, it uses that standard stream.
struct FileIo {
    std::string input{};
    std::string output{};
    protocol::FileUse use = protocol::FileUse::only;

    bool is_used() const { return !input.empty() || !output.empty(); }
};

struct Command {
    std::vector<std::string> arguments;      ///< The first is the program's absolute path.
    std::vector<std::string> environment{};  ///< NAME=VALUE, on top of the kit's own.
    fs::path folder{};                       ///< An emptied scratch folder, if none is given.
    bool errors_to_output = false;
    std::optional<Confinement> confinement{};
    bool alone = false;  ///< It waits until the kit runs nothing else, and keeps it so.
    FileIo files{};
};

struct RunResult : RunUsage {
    std::string output;
    std::string errors;  ///< The end of standard error.

    bool succeeded() const {
        return stop == Stop::none && start_error == 0 && exit_status == 0 && signal == 0;
    }
};

/// Whether programs get a socket to the kit, as protocol::channel_descriptor.
enum class Channel { none, wanted };
/// Pipes serve for one run, in which the kit speaks to the program as it goes.
enum class Streams { files, pipes };

/// The kit's end of one supervisor process, and the files that its programs read and write.
/// Nothing that it started outlives this object, or the kit, however either ends.
class Supervised {
  public:
    explicit Supervised(Channel channel, Streams streams = Streams::files);
    Supervised(const Supervised&) = delete;
    Supervised& operator=(const Supervised&) = delete;
    ~Supervised();

    /// Sets the input and empties the output.
    void prepare(std::string_view input) const;
    void start(const Command& command, const RunLimits& limits) const;
    /// Waits for the program started. The result has no output yet. Throws Stopped.
    RunResult finish(const StopToken& stop) const;
    enum class Event { none, ended, answered };
    /// Waits for the program to end or to answer on the channel, or for the time or `stop`.
    Event wait(const StopToken& stop, double seconds) const;
    std::string output(std::int64_t most_bytes) const;

    int channel() const { return channel_.get(); }
    /// Readable once the program has ended.
    int socket() const { return socket_.get(); }

    // With pipes. They never block.
    int input_pipe() const { return input_.get(); }
    int output_pipe() const { return output_.get(); }
    void close_input() { input_ = Descriptor(); }
    /// False where the system does not tell.
    bool waits_for_input() const;
    bool has_closed_output() const;

  private:
    Descriptor input_;
    Descriptor output_;
    Descriptor socket_;
    Descriptor channel_;
    pid_t supervisor_ = 0;

    friend void end_all_runs();
};

/// For an interrupt: returns once every program has ended. From then on runs block for good, so
/// that no thread mistakes a killed run for a result.
void end_all_runs();

}  // namespace cpkit
