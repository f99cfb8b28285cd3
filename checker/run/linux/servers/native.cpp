// Linked into a C or C++ program. It stops the program before the program's own constructors, and
// forks a copy for each run, so every run starts with fresh globals but pays for no exec.
//
// A program may define its own read() or write(), so system calls are made by number, and it may be
// C, so nothing here needs the C++ library.

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>

#include "checker/run/protocol.hpp"

// std::ios_base::Init::Init(), if the program has streams. It is the library's work, not the
// program's, and takes as long as a small run.
extern "C" __attribute__((weak)) void set_up_streams(void*) __asm__("_ZNSt8ios_base4InitC1Ev");
// Its destructor. Unless every Init has ended, cout is never flushed after sync_with_stdio(false).
extern "C" __attribute__((weak)) void tear_down_streams(void*) __asm__("_ZNSt8ios_base4InitD1Ev");
// In an edit server. It returns false, and then true each time that a run has ended and the process
// has been put back as it was.
extern "C" __attribute__((weak)) bool cpkit_checkpoint();

namespace {

using cpkit::protocol::channel_descriptor;

std::int64_t microseconds(const timeval& time) { return time.tv_sec * 1'000'000 + time.tv_usec; }

std::array<char, 16384> request;

/// Points the last of main's arguments at those in the request.
void replace_arguments(char** end, long request_size) {
    for (long at = request_size - 1; at > 0; --at) {
        if (request[static_cast<std::size_t>(at)] == '\0')
            *--end = &request[static_cast<std::size_t>(at) + 1];
    }
    request[static_cast<std::size_t>(request_size)] = '\0';
}

/// Ends the process once the kit has no more to ask.
long read_request() {
    const long size = syscall(SYS_read, channel_descriptor, request.data(), request.size() - 1);
    if (size <= 0) syscall(SYS_exit_group, 0);
    return size;
}

void answer(int status, std::int64_t cpu_us, std::int64_t memory_kib) {
    struct stat folder {};
    const bool left_nothing = syscall(SYS_wait4, -1, nullptr, WNOHANG, nullptr) < 0 &&
                              fstatat(AT_FDCWD, ".", &folder, 0) == 0 && folder.st_mtime == 0;
    const cpkit::protocol::Served served{status, left_nothing ? 1 : 0, cpu_us, memory_kib};
    syscall(SYS_write, channel_descriptor, &served, sizeof served);
}

/// The child answers for its own runs, for as long as it lives. Returns the request's size.
long serve_in_place(long size) {
    // The one thing that is to outlast a run.
    auto* const spent_us = static_cast<std::int64_t*>(mmap(
        nullptr, sizeof(std::int64_t), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    const auto now_us = [] {
        timespec now{};
        syscall(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, &now);
        return now.tv_sec * 1'000'000 + now.tv_nsec / 1000;
    };
    if (!cpkit_checkpoint()) return size;
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    answer(0, now_us() - *spent_us, used.ru_maxrss);
    const long next = read_request();
    *spent_us = now_us();
    return next;
}

/// Returns only in a child.
__attribute__((noinline)) void serve(char** arguments_end) {
    static char streams = 0;
    if (set_up_streams != nullptr && tear_down_streams != nullptr) {
        set_up_streams(&streams);
        std::atexit([] { tear_down_streams(&streams); });
    }
    syscall(SYS_prctl, PR_SET_CHILD_SUBREAPER, 1);
    for (;;) {
        const long size = read_request();
        syscall(SYS_write, STDERR_FILENO, "", 1);
        const pid_t child = fork();
        if (child == 0) {
            if (cpkit_checkpoint == nullptr) syscall(SYS_close, channel_descriptor);
            replace_arguments(arguments_end,
                              cpkit_checkpoint == nullptr ? size : serve_in_place(size));
            return;
        }
        int status = 0;
        rusage used{};
        if (child < 0 || syscall(SYS_wait4, child, &status, 0, &used) != child)
            syscall(SYS_exit_group, 0);
        answer(status, microseconds(used.ru_utime) + microseconds(used.ru_stime), used.ru_maxrss);
    }
}

/// glibc gives constructors main's arguments.
__attribute__((constructor(101))) void before_the_program(int count, char** arguments) {
    if (syscall(SYS_fcntl, channel_descriptor, F_GETFD) < 0) return;
    // Far down the stack, the server leaves nothing where main's unset variables will be.
    void* gap = __builtin_alloca(std::size_t{256} * 1024);
    __asm__ volatile("" : : "r"(gap));
    serve(arguments + count);
    __asm__ volatile("" : : "r"(gap));
}

}  // namespace
