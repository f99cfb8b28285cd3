// Linked into a C or C++ program. It stops the program before the program's own constructors, and
// forks a copy for each run, so every run starts with fresh globals but pays for no exec.
//
// A program may define its own read() or write(), so system calls are made by number, and it may be
// C, so nothing here needs the C++ library.

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <ctime>

#include "checker/run/protocol.hpp"

// std::ios_base::Init::Init(), if the program has streams. It is the library's work, not the
// program's, and takes as long as a small run.
extern "C" __attribute__((weak)) void set_up_streams(void*) __asm__("_ZNSt8ios_base4InitC1Ev");

namespace {

using cpkit::protocol::channel_descriptor;

std::int64_t microseconds(const timeval& time) { return time.tv_sec * 1'000'000 + time.tv_usec; }

/// Returns only in a child.
__attribute__((noinline)) void serve() {
    char streams = 0;
    if (set_up_streams != nullptr) set_up_streams(&streams);
    syscall(SYS_prctl, PR_SET_CHILD_SUBREAPER, 1);
    // Any file that a run makes in the folder moves this time on.
    const std::array<timespec, 2> long_ago{};
    syscall(SYS_utimensat, AT_FDCWD, ".", long_ago.data(), 0);

    for (char go = 0; syscall(SYS_read, channel_descriptor, &go, 1) == 1;) {
        const pid_t child = fork();
        if (child == 0) {
            syscall(SYS_close, channel_descriptor);
            return;
        }
        int status = 0;
        rusage used{};
        if (child < 0 || syscall(SYS_wait4, child, &status, 0, &used) != child) break;
        struct stat folder {};
        const bool left_nothing = syscall(SYS_wait4, -1, nullptr, WNOHANG, nullptr) < 0 &&
                                  fstatat(AT_FDCWD, ".", &folder, 0) == 0 && folder.st_mtime == 0;
        const cpkit::protocol::Served served{
            status == 0 && left_nothing ? 1 : 0,
            microseconds(used.ru_utime) + microseconds(used.ru_stime), used.ru_maxrss};
        syscall(SYS_write, channel_descriptor, &served, sizeof served);
    }
    syscall(SYS_exit_group, 0);
}

__attribute__((constructor(101))) void before_the_program() {
    // Far down the stack, the server leaves nothing where main's unset variables will be.
    void* gap = __builtin_alloca(std::size_t{256} * 1024);
    __asm__ volatile("" : : "r"(gap));
    serve();
    __asm__ volatile("" : : "r"(gap));
}

}  // namespace
