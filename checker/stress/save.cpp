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

namespace {

fs::path owner_file_of(const fs::path& input) {
    return input.parent_path() / ("." + input.filename().string() + ".for");
}

/// Relative, so that the two can move together.
std::string way_to(const fs::path& source, const fs::path& input) {
    return fs::proximate(source, fs::absolute(input).parent_path()).string() + "\n";
}

}  // namespace

void note_owner(const fs::path& input, const fs::path& source) {
    const std::string known = try_read_file(owner_file_of(input)).value_or("");
    if (is_owned_by(input, source) != true)
        write_files({{owner_file_of(input), known + way_to(source, input)}}, Existing::replace);
}

std::optional<bool> is_owned_by(const fs::path& input, const fs::path& source) {
    const std::optional<std::string> owners = try_read_file(owner_file_of(input));
    if (!owners) return std::nullopt;
    return ("\n" + *owners).find("\n" + way_to(source, input)) != std::string::npos;
}

}  // namespace cpkit
