#include "checker/run/supervisor/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <utility>

namespace cpkit::supervisor {
namespace {

using Clock = std::chrono::steady_clock;

std::int64_t microseconds(const timeval& time) { return time.tv_sec * 1'000'000 + time.tv_usec; }

class ProcessTree {
  public:
    ProcessTree(pid_t root, const RunLimits& limits) : root_(root), limits_(limits) {}

    bool root_ended() const { return root_ended_; }
    RunUsage& usage() { return usage_; }

    /// Collects every process that has ended. False once the tree is empty.
    bool reap() {
        int status = 0;
        rusage used{};
        pid_t ended = 0;
        while ((ended = wait4(-1, &status, WNOHANG, &used)) > 0) {
            usage_.cpu_us += microseconds(used.ru_utime) + microseconds(used.ru_stime);
            usage_.memory_kib = std::max<std::int64_t>(usage_.memory_kib, used.ru_maxrss);
            if (ended != root_) continue;
            root_ended_ = true;
            usage_.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
            usage_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        }
        return ended == 0;
    }

    /// A process may leave the group, or fork while it is being found, so this repeats until the
    /// kernel says that no child is left.
    void kill_all() {
        while (reap()) {
            kill(-root_, SIGKILL);
            for (const pid_t process : os::descendants(16 * protocol::most_processes))
                kill(process, SIGKILL);
            poll(nullptr, 0, 1);
        }
    }

    Stop passed_limit() {
        const std::vector<pid_t> processes = os::descendants(protocol::most_processes);
        if (processes.size() > protocol::most_processes) return Stop::processes;
        std::int64_t cpu_us = usage_.cpu_us;
        std::int64_t resident_kib = 0;
        std::size_t threads = 0;
        for (const pid_t process : processes) {
            const os::ProcessUsage used = os::usage_of(process);
            cpu_us += used.cpu_us;
            resident_kib += used.resident_kib;
            starved_us_ = std::max(starved_us_, used.starved_us);
            threads += used.threads;
        }
        if (threads > protocol::most_threads) return Stop::processes;
        if (resident_kib > limits_.memory_kib && processes.size() > 1) {
            resident_kib = 0;  // The plain sum counts pages shared after a fork many times.
            for (const pid_t process : processes) resident_kib += os::proportional_kib(process);
        }
        if (resident_kib > limits_.memory_kib) {
            usage_.memory_kib = std::max(usage_.memory_kib, resident_kib);
            return Stop::memory;
        }
        if (passed_output_limit()) return Stop::output;
        if (cpu_us > limits_.cpu_us) return Stop::cpu;
        const auto wall = Clock::now() - start_ - std::chrono::microseconds(starved_us_);
        return wall > std::chrono::microseconds(limits_.wall_us) ? Stop::wall : Stop::none;
    }

  private:
    bool passed_output_limit() const {
        struct stat output {};
        return fstat(STDOUT_FILENO, &output) == 0 && output.st_size > limits_.output_bytes;
    }

    pid_t root_;
    RunLimits limits_;
    RunUsage usage_;
    Clock::time_point start_ = Clock::now();
    std::int64_t starved_us_ = 0;
    bool root_ended_ = false;
};

}  // namespace

bool told_to_end(int signal_queue) {
    bool told = false;
    while (const int signal = os::take_signal(signal_queue)) told = told || signal != SIGCHLD;
    return told;
}

std::optional<RunUsage> watch(pid_t program, const RunLimits& limits, int signal_queue,
                              ErrorPipe& errors) {
    ProcessTree tree(program, limits);
    bool abandoned = false;
    while (tree.usage().stop == Stop::none) {
        // The kit sends nothing during a run, so a readable socket is a closed one.
        std::array<pollfd, 2> events{
            {{protocol::socket_descriptor, POLLIN, 0}, {signal_queue, POLLIN, 0}}};
        poll(events.data(), events.size(), static_cast<int>(limits.sample_ms));
        abandoned = events[0].revents != 0 || told_to_end(signal_queue);
        tree.reap();
        if (abandoned || tree.root_ended()) break;
        errors.drain();
        tree.usage().stop = tree.passed_limit();
    }
    tree.kill_all();
    errors.drain();
    if (abandoned) return std::nullopt;
    tree.usage().error_bytes = errors.total_bytes();
    return tree.usage();
}

}  // namespace cpkit::supervisor
