#include "checker/run/supervisor/scratch.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>
#include <string>

namespace cpkit::supervisor {
namespace {

namespace fs = std::filesystem;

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
    std::string name = fs::absolute(parent / "cpkit-XXXXXX");
    if (mkdtemp(name.data()) == nullptr) {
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

void Scratch::clear() const {
    std::error_code ignored;
    if (fs::is_directory(fs::symlink_status(path_, ignored))) {
        while (remove_contents(path_, path_, 0)) {
        }
    } else {
        fs::remove(path_, ignored);
        mkdir(path(), S_IRWXU);
    }
    const std::array<timespec, 2> long_ago{};
    utimensat(AT_FDCWD, path(), long_ago.data(), 0);
}

}  // namespace cpkit::supervisor
