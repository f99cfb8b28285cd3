#include "checker/cli/interrupts.hpp"

#include <atomic>
#include <csignal>
#include <thread>

#include "checker/cli/subcommand.hpp"
#include "checker/run/runner.hpp"

namespace cpkit {

namespace {

std::atomic<const char*> parting_line = "";

}  // namespace

void say_on_interrupt(const char* line) { parting_line = line; }

void handle_interrupts() {
    // Past a file size limit, a write should fail with a message, not kill the kit.
    std::signal(SIGXFSZ, SIG_IGN);
    // Left ignored by a parent, it would make waiting for children impossible.
    std::signal(SIGCHLD, SIG_DFL);

    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread([signals] {
        int received = 0;
        sigwait(&signals, &received);
        StopToken::cancel_all();
        // For work that cannot look at its token, such as waiting for standard input.
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        exit_interrupted();
    }).detach();
}

void exit_interrupted() {
    unfinished_files_lock().lock();
    end_all_runs();
    write_all(STDERR_FILENO, isatty(STDERR_FILENO) != 0 ? "\nInterrupted.\n" : "Interrupted.\n");
    write_all(STDERR_FILENO, parting_line.load());
    _exit(static_cast<int>(ExitStatus::interrupted));
}

}  // namespace cpkit
