#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdlib>
#include <string>

#include "checker/base/descriptor.hpp"

namespace cpkit {

/// The kernel drops a lock when its process ends, however it ends. So a temporary folder that
/// nobody has locked was left by a run that was killed.

/// `how` is for flock(). Nothing if that fails, or if the folder has been removed meanwhile.
inline Descriptor lock_folder(const char* folder, int how) {
    Descriptor lock(::open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    struct stat status {};
    if (!lock || flock(lock.get(), how) != 0 || fstat(lock.get(), &status) != 0)
        return Descriptor();
    if (status.st_nlink > 0) return lock;
    errno = ENOENT;
    return Descriptor();
}

/// Makes the folder `path`, filling in its final XXXXXX, and locks it against being swept away.
/// False, with errno set, on failure. A file system may have no locks, and then no sweeps.
inline bool make_locked_folder(std::string& path, Descriptor& lock) {
    const std::string pattern = path;
    do {
        path = pattern;
        if (mkdtemp(path.data()) == nullptr) return false;
        lock = lock_folder(path.c_str(), LOCK_SH);
    } while (!lock && errno == ENOENT);
    return true;
}

}  // namespace cpkit
