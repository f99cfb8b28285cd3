#include "checker/run/supervisor/scratch.hpp"

#include <sys/stat.h>

#include <cstdlib>
#include <string>

namespace cpkit::supervisor {
namespace {

namespace fs = std::filesystem;

/// A program may have locked its folders, so each is opened up first. Links are not followed.
void remove_contents(const fs::path& folder) {
    chmod(folder.c_str(), S_IRWXU);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (fs::is_directory(entry->symlink_status(ignored))) remove_contents(entry->path());
        fs::remove(entry->path(), ignored);
    }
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
}

Scratch::~Scratch() {
    std::error_code ignored;
    clear();
    fs::remove(path_, ignored);
}

void Scratch::clear() const {
    std::error_code ignored;
    if (fs::is_directory(fs::symlink_status(path_, ignored))) {
        remove_contents(path_);
    } else {
        fs::remove(path_, ignored);
        mkdir(path(), S_IRWXU);
    }
}

}  // namespace cpkit::supervisor
