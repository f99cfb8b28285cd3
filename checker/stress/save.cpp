#include "checker/stress/save.hpp"

#include <algorithm>

namespace cpkit {

std::vector<fs::path> save_texts(const std::vector<SavedText>& texts, const fs::path& folder,
                                 const std::string& name) {
    const auto is_free = [](const FileToWrite& file) {
        std::error_code ignored;
        return !fs::exists(fs::symlink_status(file.path, ignored)) ||
               (fs::is_regular_file(file.path, ignored) &&
                try_read_file(file.path) == file.content);
    };
    for (int number = 1;; ++number) {
        const std::string stem = number == 1 ? name : name + "-" + std::to_string(number);
        std::vector<FileToWrite> files;
        std::vector<fs::path> paths;
        files.reserve(texts.size());
        for (const SavedText& text : texts) {
            files.push_back({paths.emplace_back(folder / (stem + text.ending)), text.content});
        }
        if (!std::all_of(files.begin(), files.end(), is_free)) continue;
        write_files(files, Existing::refuse);
        return paths;
    }
}

}  // namespace cpkit
