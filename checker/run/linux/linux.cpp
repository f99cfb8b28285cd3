#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <sys/sysinfo.h>
#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <string>

#include "checker/run/linux/os.hpp"

namespace cpkit::os {
namespace {

std::string proc_path(std::int64_t process, const std::string& entry) {
    return "/proc/" + std::to_string(process) + "/" + entry;
}

std::string read_proc(const std::string& path) {
    std::string text;
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return text;
    std::array<char, 4096> chunk;
    for (ssize_t got = 0; (got = read(file, chunk.data(), chunk.size())) > 0;) {
        text.append(chunk.data(), static_cast<std::size_t>(got));
    }
    close(file);
    return text;
}

/// The numbers that start at `text`, up to the first thing that is not one.
std::vector<std::int64_t> leading_numbers(const char* text) {
    std::vector<std::int64_t> numbers;
    for (char* end = nullptr;; text = end) {
        const std::int64_t number = std::strtoll(text, &end, 10);
        if (end == text) return numbers;
        numbers.push_back(number);
    }
}

std::vector<pid_t> numbered_entries(const std::string& folder) {
    std::vector<pid_t> numbers;
    if (DIR* listing = opendir(folder.c_str())) {
        while (const dirent* entry = readdir(listing)) {
            for (const std::int64_t number : leading_numbers(entry->d_name)) {
                numbers.push_back(static_cast<pid_t>(number));
            }
        }
        closedir(listing);
    }
    return numbers;
}

/// /proc/PID/stat, with fields numbered as in proc(5).
class Stat {
  public:
    enum Field { parent = 4, user_ticks = 14, reaped_system_ticks = 17, resident_pages = 24 };

    explicit Stat(pid_t process) {
        const std::string text = read_proc(proc_path(process, "stat"));
        // The name may hold anything, so fields are found from its last bracket: ") S 123 ...".
        const std::size_t bracket = text.rfind(')');
        if (bracket != std::string::npos && bracket + 4 < text.size()) {
            fields_ = leading_numbers(&text[bracket + 4]);
        }
    }
    std::int64_t operator[](int field) const {
        const auto index = static_cast<std::size_t>(field - parent);
        return index < fields_.size() ? fields_[index] : 0;
    }

  private:
    std::vector<std::int64_t> fields_;
};

void append_children(pid_t process, std::vector<pid_t>& found) {
    static const bool kernel_lists_children = access("/proc/thread-self/children", R_OK) == 0;
    if (!kernel_lists_children) {
        for (const pid_t other : numbered_entries("/proc")) {
            if (Stat(other)[Stat::parent] == process) found.push_back(other);
        }
        return;
    }
    for (const pid_t thread : numbered_entries(proc_path(process, "task"))) {
        const std::string children =
            read_proc(proc_path(process, "task/" + std::to_string(thread) + "/children"));
        for (const std::int64_t child : leading_numbers(children.c_str())) {
            found.push_back(static_cast<pid_t>(child));
        }
    }
}

}  // namespace

int usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

int open_memory_file() { return memfd_create("cpkit", MFD_CLOEXEC); }

void widen_pipe(int descriptor) { fcntl(descriptor, F_SETPIPE_SZ, 1024 * 1024); }

int open_signal_queue(const std::vector<int>& signals) {
    sigset_t set;
    sigemptyset(&set);
    for (const int signal : signals) sigaddset(&set, signal);
    sigprocmask(SIG_BLOCK, &set, nullptr);
    return signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
}

int take_signal(int queue) {
    signalfd_siginfo signal{};
    return read(queue, &signal, sizeof signal) > 0 ? static_cast<int>(signal.ssi_signo) : 0;
}

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

void die_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

void close_descriptors_from(int first) {
    for (const int descriptor : numbered_entries("/proc/self/fd")) {
        if (descriptor >= first) close(descriptor);
    }
}

pid_t start_child(const std::function<void()>& become_program) {
    alignas(16) static std::array<char, 65536> stack;
    const auto enter = [](void* function) {
        (*static_cast<const std::function<void()>*>(function))();
        return EXIT_FAILURE;
    };
    return clone(enter, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD,
                 const_cast<std::function<void()>*>(&become_program));
}

std::vector<pid_t> descendants(std::size_t enough) {
    std::vector<pid_t> found;
    append_children(getpid(), found);
    for (std::size_t next = 0; next < found.size() && found.size() <= enough; ++next) {
        append_children(found[next], found);
    }
    return found;
}

bool child_waits_on_pipe(pid_t parent) {
    std::vector<pid_t> children;
    append_children(parent, children);
    for (std::size_t next = 0; next < children.size() && next < 16; ++next)
        append_children(children[next], children);
    bool waits = false;
    for (const pid_t child : children) {
        for (const pid_t thread : numbered_entries(proc_path(child, "task"))) {
            // The kernel's function in which it sleeps, or 0.
            const std::string place =
                read_proc(proc_path(child, "task/" + std::to_string(thread) + "/wchan"));
            if (place == "0") return false;
            waits = waits || place.ends_with("pipe_read");
        }
    }
    return waits;
}

bool child_has_closed_output(pid_t parent) {
    const auto target_of = [](pid_t process, int descriptor) {
        std::array<char, 64> text{};
        const ssize_t size =
            readlink(proc_path(process, "fd/" + std::to_string(descriptor)).c_str(), text.data(),
                     text.size());
        return std::string(text.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    };
    const std::string output = target_of(parent, STDOUT_FILENO);
    std::vector<pid_t> children;
    append_children(parent, children);
    for (std::size_t next = 0; next < children.size(); ++next) {
        const pid_t child = children[next];
        const std::vector<pid_t> descriptors = numbered_entries(proc_path(child, "fd"));
        if (descriptors.empty()) return false;
        for (const int descriptor : descriptors) {
            if (target_of(child, descriptor) == output) return false;
        }
        append_children(child, children);
    }
    return !output.empty() && !children.empty();
}

std::int64_t tasks_on_machine() {
    struct sysinfo machine {};
    return sysinfo(&machine) == 0 ? machine.procs : 0;
}

ProcessUsage usage_of(pid_t process) {
    const Stat stat(process);
    ProcessUsage usage;
    for (int field = Stat::user_ticks; field <= Stat::reaped_system_ticks; ++field) {
        usage.cpu_us += stat[field] * 1'000'000 / sysconf(_SC_CLK_TCK);
    }
    usage.resident_kib = stat[Stat::resident_pages] * sysconf(_SC_PAGESIZE) / 1024;
    for (const pid_t thread : numbered_entries(proc_path(process, "task"))) {
        ++usage.threads;
        const auto nanoseconds = leading_numbers(
            read_proc(proc_path(process, "task/" + std::to_string(thread) + "/schedstat")).c_str());
        if (nanoseconds.size() > 1) {
            usage.starved_us = std::max(usage.starved_us, nanoseconds[1] / 1000);
        }
    }
    return usage;
}

std::int64_t proportional_kib(pid_t process) {
    const std::string text = read_proc(proc_path(process, "smaps_rollup"));
    const std::size_t label = text.find("\nPss:");
    return label == std::string::npos ? 0 : std::strtoll(&text[label + 5], nullptr, 10);
}

}  // namespace cpkit::os
