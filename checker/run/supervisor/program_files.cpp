#include "checker/run/supervisor/program_files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "checker/base/descriptor.hpp"

namespace cpkit::supervisor {
namespace {

using protocol::FileUse;

/// Neither file's position moves.
bool copy_all(int from, int to) {
    static std::array<char, 65536> buffer;
    for (off_t done = 0;;) {
        const ssize_t size = pread(from, buffer.data(), buffer.size(), done);
        if (size <= 0) return size == 0;
        // A write that is cut short sets no errno; the next turn's does.
        const ssize_t written = pwrite(to, buffer.data(), static_cast<std::size_t>(size), done);
        if (written < 0) return false;
        done += written;
    }
}

}  // namespace

bool ProgramFiles::lay_out(const char* folder) const {
    if (*input == '\0' && *output == '\0') return true;
    const Descriptor home(open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (use == FileUse::linked) {
        // A fork server takes any later time on the folder for a file that a run has left.
        const std::array<timespec, 2> long_ago{};
        return (*input == '\0' || symlinkat("/dev/stdin", home.get(), input) == 0) &&
               (*output == '\0' || symlinkat("/dev/stdout", home.get(), output) == 0) &&
               futimens(home.get(), long_ago.data()) == 0;
    }
    if (*input == '\0') return true;
    const Descriptor file(
        openat(home.get(), input, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
    return file && copy_all(STDIN_FILENO, file.get());
}

bool ProgramFiles::cut_off_streams() const {
    if (use != FileUse::only || (*input == '\0' && *output == '\0')) return true;
    const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
    return (*input == '\0' || dup2(nothing.get(), STDIN_FILENO) >= 0) &&
           (*output == '\0' || dup2(nothing.get(), STDOUT_FILENO) >= 0);
}

void ProgramFiles::collect(const char* folder) const {
    if (*output == '\0' || use == FileUse::linked) return;
    // A confined program must not have this process read for it, by a link, what it may not.
    const Descriptor home(open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    const Descriptor file(
        openat(home.get(), output, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    struct stat status {};
    if (file && fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode) &&
        ftruncate(STDOUT_FILENO, 0) == 0)
        copy_all(file.get(), STDOUT_FILENO);
}

}  // namespace cpkit::supervisor
