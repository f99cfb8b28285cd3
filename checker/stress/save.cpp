#include "checker/stress/save.hpp"

#include <algorithm>

namespace cpkit {

fs::path save_counterexample(const Trial& trial, const fs::path& folder, const std::string& name) {
    const auto is_free = [](const FileToWrite& file) {
        std::error_code ignored;
        return !fs::exists(fs::symlink_status(file.path, ignored)) ||
               (fs::is_regular_file(file.path, ignored) &&
                try_read_file(file.path) == file.content);
    };
    for (int number = 1;; ++number) {
        const std::string stem = number == 1 ? name : name + "-" + std::to_string(number);
        const std::vector<FileToWrite> files{{folder / (stem + ".in"), trial.input},
                                             {folder / (stem + ".ans"), trial.answer}};
        if (std::all_of(files.begin(), files.end(), is_free)) {
            write_files(files, Existing::refuse);
            return files.front().path;
        }
    }
}

}  // namespace cpkit
