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
constexpr std::string_view with_sanitizers = "build: sanitized";
constexpr std::string_view problem_id = "problem: ";
constexpr std::string_view problem_path = "folder: ";
constexpr std::string_view reference_path = "reference: ";
constexpr std::string_view beside_hash = "beside: ";

fs::path origin_file_of(const fs::path& input) {
    return input.parent_path() / ("." + input.filename().string() + ".for");
}

}  // namespace

std::optional<Origin> Origin::of(const fs::path& input) {
    const std::optional<std::string> text = try_read_file(origin_file_of(input));
    if (!text) return std::nullopt;
    Origin origin;
    for (std::string_view line : split_lines(*text)) {
        const auto take = [&](std::string_view key) {
            const bool has_key = line.starts_with(key);
            if (has_key) line.remove_prefix(key.size());
            return has_key;
        };
        if (take(own_comparison)) {
            origin.has_own_comparison = true;
        } else if (take(with_sanitizers)) {
            origin.needs_sanitizers = true;
        } else if (take(problem_id)) {
            origin.problem = line;
        } else if (take(problem_path)) {
            origin.problem = input.parent_path() / line;
        } else if (take(reference_path)) {
            origin.reference = input.parent_path() / line;
        } else if (take(beside_hash)) {
            origin.fingerprint = line;
        } else {
            origin.sources.push_back(input.parent_path() / line);
        }
    }
    return origin;
}

void Origin::record(const fs::path& input) const {
    std::string text;
    const auto add = [&](std::string_view key, const std::string& value) {
        text.append(key).append(value).push_back('\n');
    };
    // Paths are relative, so that the files can move together.
    const auto from_here = [&](const fs::path& path) {
        return fs::proximate(path, fs::absolute(input).parent_path()).string();
    };
    for (const fs::path& source : of(input).value_or(Origin{}).sources) {
        if (!holds(source)) add("", from_here(source));
    }
    for (const fs::path& source : sources) add("", from_here(source));
    if (has_own_comparison) add(own_comparison, "");
    if (needs_sanitizers) add(with_sanitizers, "");
    if (std::error_code ignored; fs::exists(problem, ignored)) {
        add(problem_path, from_here(problem));
    } else if (!problem.empty()) {
        add(problem_id, problem);
    }
    if (!reference.empty()) add(reference_path, from_here(reference));
    if (!fingerprint.empty()) add(beside_hash, fingerprint);
    write_files({{origin_file_of(input), text}}, Existing::replace);
}

bool Origin::holds(const fs::path& source) const {
    return std::ranges::any_of(sources, [&](const fs::path& known) {
        std::error_code ignored;
        return fs::equivalent(known, source, ignored);
    });
}

}  // namespace cpkit
