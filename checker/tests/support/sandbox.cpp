#include "checker/tests/support/sandbox.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/wait.h>

#include "checker/base/places.hpp"

namespace cpkit::test {
namespace {

/// Tests share one compile cache, whichever way the kit was built, and never see the user's own
/// settings.
class OwnFolders final : public testing::Environment {
    void SetUp() override {
        setenv("XDG_CACHE_HOME", (installation_folder().parent_path() / "test-cache").c_str(), 1);
        setenv("XDG_CONFIG_HOME", (installation_folder() / "test-config").c_str(), 1);
    }
};

const auto* const own_folders = testing::AddGlobalTestEnvironment(new OwnFolders);

}  // namespace

bool eventually(const std::function<bool()>& happened) {
    for (int wait = 0; wait < 6000 && !happened(); ++wait) usleep(10'000);
    return happened();
}

Sandbox::Sandbox() {
    std::string name = fs::temp_directory_path() / "cpkit-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    home_ = name;
    fs::create_directory(home_ / "work");
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(home_, ignored);
}

std::string Sandbox::kit() { return installation_folder() / "bin" / "cpkit"; }

std::string Sandbox::write(const fs::path& name, const std::string& content) const {
    write_files({{*this / name, content}}, Existing::replace);
    return *this / name;
}

void Sandbox::copy_shared(const fs::path& folder) const {
    for (const auto& entry : fs::recursive_directory_iterator(shared_folder / folder)) {
        if (entry.is_regular_file())
            write(entry.path().lexically_relative(shared_folder / folder), read_file(entry.path()));
    }
}

Finished Sandbox::cpkit(std::vector<std::string> arguments, const std::string& input) const {
    arguments.insert(arguments.begin(), kit());
    return run(arguments, input);
}

Finished Sandbox::run(const std::vector<std::string>& command, const std::string& input) const {
    return finish(start(command, input));
}

pid_t Sandbox::start(const std::vector<std::string>& command, const std::string& input) const {
    write_files({{home_ / "in", input}}, Existing::replace);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, (home_ / "in").c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, (home_ / "out").c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, (home_ / "err").c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);

    std::vector<std::string> words{"env", "-C", home_ / "work"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
    pid_t process = 0;
    const int error = posix_spawnp(&process, "env", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot start " + command[0]);
    return process;
}

Finished Sandbox::finish(pid_t process) const {
    int status = 0;
    waitpid(process, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), read_file(home_ / "out"),
            read_file(home_ / "err")};
}

}  // namespace cpkit::test
