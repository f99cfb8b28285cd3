#include "checker/stress/save.hpp"

#include <algorithm>

#include "checker/base/text.hpp"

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

constexpr std::string_view own_comparison = "compare: own";

fs::path origin_file_of(const fs::path& input) {
    return input.parent_path() / ("." + input.filename().string() + ".for");
}

}  // namespace

std::optional<Origin> Origin::of(const fs::path& input) {
    const std::optional<std::string> text = try_read_file(origin_file_of(input));
    if (!text) return std::nullopt;
    Origin origin;
    for (const std::string_view line : split_lines(*text)) {
        if (line == own_comparison) origin.has_own_comparison = true;
        if (line != own_comparison) origin.sources.push_back(input.parent_path() / line);
    }
    return origin;
}

void Origin::add(const fs::path& input, const fs::path& source, bool has_own_comparison) {
    if (of(input).value_or(Origin{}).holds(source)) return;
    // The path is relative, so that the two can move together.
    std::string text = try_read_file(origin_file_of(input)).value_or("") +
                       fs::proximate(source, fs::absolute(input).parent_path()).string() + "\n";
    if (has_own_comparison) text.append(own_comparison).append("\n");
    write_files({{origin_file_of(input), text}}, Existing::replace);
}

bool Origin::holds(const fs::path& source) const {
    return std::ranges::any_of(sources, [&](const fs::path& known) {
        std::error_code ignored;
        return fs::equivalent(known, source, ignored);
    });
}

}  // namespace cpkit
