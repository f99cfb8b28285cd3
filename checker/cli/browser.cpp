#include "checker/cli/browser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "checker/base/places.hpp"

namespace cpkit {

bool open_in_browser(const fs::path& page) {
    if (environment_value("DISPLAY").empty() && environment_value("WAYLAND_DISPLAY").empty() &&
        environment_value("BROWSER").empty()) {
        return false;
    }
    // The browser outlives the kit, so it must not hold the kit's streams or inherit its signal
    // mask.
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

    std::string opener = "xdg-open";
    std::string path = page;
    const std::array<char*, 3> arguments{opener.data(), path.data(), nullptr};
    pid_t started = 0;
    const int error =
        posix_spawnp(&started, opener.c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error == 0;
}

}  // namespace cpkit
