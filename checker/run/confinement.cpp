#include "checker/run/confinement.hpp"

#include <array>
#include <map>
#include <mutex>
#include <set>

#include "checker/base/places.hpp"
#include "checker/base/text.hpp"

namespace cpkit {
namespace {

/// Each lists folders in which a compiler or the loader looks.
constexpr std::array search_variables{"LD_LIBRARY_PATH", "LIBRARY_PATH",       "CPATH",
                                      "C_INCLUDE_PATH",  "CPLUS_INCLUDE_PATH", "COMPILER_PATH"};

/// Not all of /usr or /etc: the kit's own solutions, and users' files, may be there.
std::vector<fs::path> find_system_paths() {
    std::vector<fs::path> wanted{"/etc/ld.so.cache",    "/etc/localtime",
                                 "/usr/share/zoneinfo", "/usr/share/locale",
                                 "/dev/urandom",        "/dev/random",
                                 "/dev/zero",           "/proc/cpuinfo",
                                 "/proc/meminfo",       "/sys/devices/system/cpu"};
    for (const fs::path prefix : {"/", "/usr", "/usr/local"}) {
        for (const char* part : {"bin", "lib", "lib64", "libexec", "include"}) {
            wanted.push_back(prefix / part);
        }
    }
    for (const char* name : search_variables) {
        const std::string folders = replace_all(environment_value(name), ":", "\n");
        for (const std::string_view folder : split_lines(folders)) {
            if (folder.starts_with('/')) wanted.emplace_back(folder);
        }
    }
    std::set<fs::path> found;
    for (const fs::path& path : wanted) {
        std::error_code missing;
        if (const fs::path real = fs::canonical(path, missing); !missing) found.insert(real);
    }
    return {found.begin(), found.end()};
}

}  // namespace

bool can_confine() { return os::landlock_version() > 0; }

const std::vector<fs::path>& system_paths() {
    static const std::vector<fs::path> paths = find_system_paths();
    return paths;
}

std::vector<std::string> bare_environment() {
    std::vector<std::string> settings{"LANG=C.UTF-8"};
    const auto keep = [&](const char* name) {
        const std::string value = environment_value(name);
        if (!value.empty()) settings.push_back(name + ("=" + value));
    };
    for (const char* name : {"PATH", "HOME", "GCC_EXEC_PREFIX"}) keep(name);
    for (const char* name : search_variables) keep(name);
    return settings;
}

const std::vector<os::FilterStep>& filter_for(const Confinement& confinement) {
    static std::mutex lock;
    static std::map<std::pair<int, bool>, std::vector<os::FilterStep>> made;
    const std::lock_guard guard(lock);
    std::vector<os::FilterStep>& filter = made[{confinement.landlock, confinement.compiler}];
    if (filter.empty()) filter = os::system_call_filter(confinement.landlock, confinement.compiler);
    return filter;
}

}  // namespace cpkit
