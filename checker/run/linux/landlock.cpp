#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>

#include "checker/run/linux/confinement.hpp"

namespace cpkit::os {
namespace {

// The kit may be built with older headers than the kernel that it runs on.
struct RulesetAttributes {
    std::uint64_t files;
    std::uint64_t network;
    std::uint64_t scopes;
};
constexpr std::uint64_t refer_right = 1U << 13U;
constexpr std::uint64_t truncate_right = 1U << 14U;
constexpr std::uint64_t signal_scope = 1U << 1U;

constexpr std::uint64_t reading_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t rights_of_a_file = LANDLOCK_ACCESS_FS_EXECUTE |
                                           LANDLOCK_ACCESS_FS_READ_FILE |
                                           LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;

std::uint64_t all_rights(int landlock) {
    return (refer_right - 1) | (landlock >= 2 ? refer_right : 0) |
           (landlock >= 3 ? truncate_right : 0);
}

void grant(int ruleset, const char* path, std::uint64_t rights) {
    const int place = open(path, O_PATH | O_CLOEXEC);
    if (place < 0) return;
    struct stat status {};
    fstat(place, &status);
    const landlock_path_beneath_attr rule{
        S_ISDIR(status.st_mode) ? rights : rights & rights_of_a_file, place};
    syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(place);
}

/// Root keeps only its way past file permissions, which it may need to reach the cache. Landlock
/// binds it all the same.
bool drop_privileges() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> held{};
    if (syscall(SYS_capget, &header, held.data()) != 0) return false;
    const std::uint32_t kept = held[0].effective & (1U << CAP_DAC_OVERRIDE);
    held = {{{kept, kept, 0}, {}}};
    return syscall(SYS_capset, &header, held.data()) == 0 &&
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

}  // namespace

int landlock_version() {
    static const long version =
        prctl(PR_GET_SECCOMP) < 0
            ? 0
            : syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return version > 0 ? static_cast<int>(version) : 0;
}

int make_ruleset(int landlock, const std::vector<const char*>& readable,
                 const std::vector<const char*>& writable) {
    const RulesetAttributes attributes{all_rights(landlock), 0,
                                       landlock >= landlock_with_signals ? signal_scope : 0};
    const auto ruleset =
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0));
    if (ruleset < 0) return -1;
    for (const char* path : readable) grant(ruleset, path, reading_rights);
    for (const char* path : writable) grant(ruleset, path, attributes.files);
    return ruleset;
}

bool confine_self(int ruleset, std::span<FilterStep> filter) {
    static_assert(sizeof(FilterStep) == sizeof(sock_filter));
    for (FilterStep& step : filter) {
        if (step.operand == own_process_mark) step.operand = static_cast<std::uint32_t>(getpid());
    }
    const sock_fprog program{static_cast<unsigned short>(filter.size()),
                             reinterpret_cast<sock_filter*>(filter.data())};
    // Without this flag some kernels slow a filtered process down, which could change a verdict.
    return drop_privileges() && syscall(SYS_landlock_restrict_self, ruleset, 0) == 0 &&
           syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                   &program) == 0;
}

}  // namespace cpkit::os
