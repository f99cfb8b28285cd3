#include "checker/package/samples.hpp"

#include <map>

#include "checker/base/pattern.hpp"
#include "checker/base/text.hpp"

namespace cpkit {
namespace {

/// What an input and its answer have in common: the path, without the word that tells them apart.
std::optional<std::string> test_key(const std::string& path, const Pattern& role) {
    return role.find(path) ? std::optional(natural_key(role.replace(path, "*"))) : std::nullopt;
}

}  // namespace

std::vector<Sample> find_samples(const fs::path& folder) {
    static const Pattern input(R"((?<![a-z])(input|in)(?![a-z]))");
    static const Pattern answer(R"((?<![a-z])(output|out|answer|ans|expected)(?![a-z]))");
    static const Pattern data_file(R"([^.]*|.*\.(in|out|ans|txt|input|output|\d+))");
    std::vector<fs::path> files = list_folder(folder);
    for (const char* inner : {"in", "out", "input", "output"}) {
        for (fs::path& file : list_folder(folder / inner)) files.push_back(std::move(file));
    }
    std::map<std::string, fs::path> inputs, answers;
    for (const fs::path& file : files) {
        const std::string path = to_lower(file.lexically_relative(folder).string());
        std::error_code ignored;
        if (file.filename().string().starts_with('.') || !data_file.whole(path) ||
            !fs::is_regular_file(file, ignored))
            continue;
        if (const auto key = test_key(path, input)) inputs.emplace(*key, file);
        // a.out is a program.
        if (const auto key = test_key(path, answer); key && path != "a.out")
            answers.emplace(*key, file);
    }
    std::vector<Sample> samples;
    samples.reserve(inputs.size());
    for (const auto& [key, file] : inputs) {
        const auto paired = answers.find(key);
        samples.push_back(
            {file.string(), read_text(file),
             paired == answers.end() ? std::nullopt : std::optional(read_text(paired->second))});
    }
    return samples;
}

}  // namespace cpkit
