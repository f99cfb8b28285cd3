#include "checker/run/supervisor/scratch.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <string>

#include "checker/base/folder_lock.hpp"

namespace cpkit::supervisor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view name_pattern = "cpkit-scratch-XXXXXX";

/// A program may have locked its folders, so each is opened up first. Links are not followed.
/// Folders may nest deeper than a path can be long, so deep ones are moved up to `top`, and the
/// result says whether any was.
bool remove_contents(const fs::path& folder, const fs::path& top, int depth) {
    constexpr int deepest = 8;
    static unsigned long moves = 0;
    bool moved = false;
    chmod(folder.c_str(), S_IRWXU);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code failure;
        const bool is_folder = fs::is_directory(entry->symlink_status(failure));
        if (is_folder && depth == deepest) {
            chmod(entry->path().c_str(), S_IRWXU);
            fs::rename(entry->path(), top / ("deep-" + std::to_string(++moves)), failure);
            moved = moved || !failure;
            continue;
        }
        if (is_folder && remove_contents(entry->path(), top, depth + 1)) moved = true;
        fs::remove(entry->path(), failure);
    }
    return moved;
}

}  // namespace

Scratch::Scratch() {
    const char* chosen = std::getenv("TMPDIR");
    const fs::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
    std::string name = fs::absolute(parent / name_pattern);
    if (!make_locked_folder(name, lock_)) {
        throw std::system_error(errno, std::generic_category(),
                                "cannot make a scratch folder; set TMPDIR to a writable folder");
    }
    path_ = name;
    clear();
}

Scratch::~Scratch() {
    std::error_code ignored;
    clear();
    fs::remove(path_, ignored);
}

void Scratch::sweep_others() const {
    std::error_code error;
    for (fs::directory_iterator entry(path_.parent_path(), error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path& folder = entry->path();
        const std::string name = folder.filename();
        struct stat status {};
        if (name.size() != name_pattern.size() ||
            !name.starts_with(name_pattern.substr(0, name_pattern.find('X'))) ||
            lstat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) ||
            status.st_uid != geteuid())
            continue;
        if (const Descriptor unused = lock_folder(folder.c_str(), LOCK_EX | LOCK_NB)) {
            while (remove_contents(folder, folder, 0)) {
            }
            rmdir(folder.c_str());
        }
    }
}

void Scratch::clear() {
    std::error_code ignored;
    if (fs::is_directory(fs::symlink_status(path_, ignored))) {
        while (remove_contents(path_, path_, 0)) {
        }
    } else {
        fs::remove(path_, ignored);
        mkdir(path(), S_IRWXU);
        lock_ = lock_folder(path(), LOCK_SH);
    }
    const std::array<timespec, 2> long_ago{};
    utimensat(AT_FDCWD, path(), long_ago.data(), 0);
}

}  // namespace cpkit::supervisor
