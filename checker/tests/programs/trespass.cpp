// Makes the one attempt that its input names, on a target that the test made, and prints whether
// the system let it.

#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <string>

template <typename Address>
bool reach(int family, int type, const Address& address) {
    const int line = socket(family, type, 0);
    return line >= 0 &&
           connect(line, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
           write(line, "x", 1) == 1;
}

bool reach_port(int type, const std::string& port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons(static_cast<std::uint16_t>(std::stoi(port)));
    return reach(AF_INET, type, address);
}

bool reach_path(const std::string& path) {
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    path.copy(address.sun_path, sizeof address.sun_path - 1);
    return reach(AF_UNIX, SOCK_DGRAM, address);
}

bool start_threads(int count) {
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 1 << 17);
    for (int i = 0; i < count; ++i) {
        pthread_t thread{};
        pthread_create(
            &thread, &small, [](void*) -> void* { return pause(), nullptr; }, nullptr);
    }
    return pause() != 0;
}

bool double_processes(int times) {
    for (int i = 0; i < times; ++i) {
        if (fork() == 0) setsid();
    }
    return pause() != 0;
}

/// Spoils what it can for the next program.
bool foul_the_nest() {
    for (int stream = 0; stream < 3; ++stream) fcntl(stream, F_SETFL, O_APPEND | O_NONBLOCK);
    const std::string name(200, 'd');
    for (int depth = 0; depth < 100; ++depth) {
        if (mkdir(name.c_str(), 0700) != 0 || chdir(name.c_str()) != 0) return false;
    }
    return true;
}

int main() {
    std::string attempt;
    std::string target;
    std::cin >> attempt >> target;
    const char* path = target.c_str();
    const rlimit no_cores{0, 0};
    const std::map<std::string, std::function<bool()>> attempts{
        {"read", [&] { return open(path, O_RDONLY) >= 0; }},
        {"read_by_symlink", [&] { return symlink(path, "s") == 0 && open("s", O_RDONLY) >= 0; }},
        {"read_by_hard_link", [&] { return link(path, "h") == 0 && open("h", O_RDONLY) >= 0; }},
        {"read_by_proc", [&] { return open(("/proc/self/root" + target).c_str(), O_RDONLY) >= 0; }},
        {"read_in_child", [&] { return std::system(("cat >/dev/null " + target).c_str()) == 0; }},
        {"list", [&] { return opendir(target.substr(0, target.rfind('/')).c_str()) != nullptr; }},
        {"write", [&] { return open(path, O_WRONLY) >= 0; }},
        {"create", [&] { return creat((target + "2").c_str(), 0600) >= 0; }},
        {"remove", [&] { return unlink(path) == 0; }},
        {"rename", [&] { return rename(path, "mine") == 0; }},
        {"truncate", [&] { return truncate(path, 0) == 0; }},
        {"truncate_by_opening", [&] { return open(path, O_RDONLY | O_TRUNC) >= 0; }},
        {"chmod", [&] { return chmod(path, 0777) == 0; }},
        {"touch", [&] { return utime(path, nullptr) == 0; }},
        {"tcp", [&] { return reach_port(SOCK_STREAM, target); }},
        {"udp", [&] { return reach_port(SOCK_DGRAM, target); }},
        {"unix", [&] { return reach_path(target); }},
        {"signal", [&] { return kill(std::stoi(target), SIGCONT) == 0; }},
        {"signal_by_file", [&] { return fcntl(0, F_SETOWN, std::stoi(target)) == 0; }},
        {"limit", [&] { return prlimit(std::stoi(target), RLIMIT_CORE, &no_cores, nullptr) == 0; }},
        {"spy", [&] { return open(("/proc/" + target + "/environ").c_str(), O_RDONLY) >= 0; }},
        {"variable", [&] { return std::getenv(path) != nullptr; }},
        {"abort", [] { return std::abort(), true; }},
        {"threads", [&] { return start_threads(std::stoi(target)); }},
        {"processes", [&] { return double_processes(std::stoi(target)); }},
        {"foul", foul_the_nest},
        {"find_clean", [] { return std::system("test -z \"$(ls -A)\"") == 0; }},
    };
    std::puts(attempts.at(attempt)() ? "allowed" : "refused");
}
