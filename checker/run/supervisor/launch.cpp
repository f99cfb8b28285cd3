#include "checker/run/supervisor/launch.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "checker/os/os.hpp"

namespace cpkit::supervisor {
namespace {

/// Sets the soft limit only, clamped to the hard one, which may be low.
template <typename Resource>
void set_limit(Resource resource, std::int64_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(static_cast<rlim_t>(value), limit.rlim_max);
    setrlimit(resource, &limit);
}

/// There is no address-space limit: it would turn MLE into RE, and stop the JVM and ASan.
void become(const Launch& program) {
    os::die_with_parent();
    setpgid(0, 0);
    set_limit(RLIMIT_STACK, program.limits.stack_kib * 1024);
    // One byte of room lets the file's size show that the limit was passed.
    set_limit(RLIMIT_FSIZE, program.limits.output_bytes + 1);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (chdir(program.folder) != 0 || dup2(program.error_descriptor, STDERR_FILENO) < 0) return;
    execve(program.arguments[0], program.arguments.data(), program.environment.data());
}

}  // namespace

pid_t launch(const Launch& program) {
    set_limit(RLIMIT_CORE, 0);
    int failure = 0;
    const pid_t child = os::start_child([&] {
        become(program);
        failure = errno;
    });
    if (child < 0) return -errno;
    if (failure == 0) return child;
    waitpid(child, nullptr, 0);
    return -failure;
}

}  // namespace cpkit::supervisor
