#include "checker/judge/test_files.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include "checker/base/pattern.hpp"
#include "checker/base/text.hpp"

namespace cpkit {
namespace {

/// Of paths in lower case.
struct TestFileWords {
    Pattern input{R"((?<![a-z])(inputs?|in)(?![a-z]))"};
    Pattern answer{R"((?<![a-z])(outputs?|out|answers?|ans|expected|(?<=\.)ou(?=\d))(?![a-z]))"};
    Pattern data_file{
        R"((.*/)?([^./]*|[^./][^/]*\.(in|out|ans|txt|input|output|expected|(in|out?|ans)?\d+)))"};
};

const TestFileWords& test_file_words() {
    static const TestFileWords words;
    return words;
}

bool ends_in(const fs::path& file, std::string_view extension) {
    return to_lower(file.extension().string()) == extension;
}

void list_in_order(const fs::path& folder, std::vector<fs::path>& files) {
    std::multimap<std::string, fs::path> entries;
    for (const fs::path& entry : list_folder(folder))
        entries.emplace(natural_key(entry.filename().string()), entry);
    for (const auto& [order, entry] : entries) {
        std::error_code ignored;
        if (!fs::is_directory(fs::symlink_status(entry, ignored))) {
            files.push_back(entry);
        } else if (!entry.filename().string().starts_with('.') && entry.filename() != "__MACOSX") {
            list_in_order(entry, files);
        }
    }
}

/// .ans comes before .out, which is often what some program printed.
void offer_answer(fs::path& chosen, const fs::path& file) {
    if (chosen.empty() || (ends_in(file, ".ans") && !ends_in(chosen, ".ans"))) chosen = file;
}

void note_unused_files(const fs::path& folder, const std::vector<fs::path>& files,
                       const std::vector<TestFiles>& tests, std::vector<std::string>& notes) {
    std::set<fs::path> used;
    for (const TestFiles& test : tests)
        used.insert({test.input, test.answer, fs::path(test.answer).replace_extension(".out")});
    const TestFileWords& words = test_file_words();
    std::vector<std::string> unused;
    for (const fs::path& file : files) {
        const std::string path = file.lexically_relative(folder);
        const std::string lower = to_lower(path);
        if (!used.contains(file) && file.filename() != "a.out" && words.data_file.whole(lower) &&
            (words.input.find(lower) || words.answer.find(lower)))
            unused.push_back(path);
    }
    if (unused.empty()) return;
    notes.push_back(fmt::format(
        "these files look like tests, but are not used: {}. Name each test NAME.in and NAME.out",
        first_few(unused)));
}

}  // namespace

std::vector<TestFiles> pair_test_files(const fs::path& folder, const std::vector<fs::path>& files) {
    const TestFileWords& words = test_file_words();
    // What an input and its answer have in common: the path, without the words that tell them
    // apart.
    const auto key_of = [&](const std::string& path) {
        return natural_key(words.answer.replace(words.input.replace(path, "*"), "*"));
    };

    std::vector<std::pair<TestFiles, std::string>> found;
    std::map<fs::path, fs::path> by_stem;
    std::map<std::string, fs::path> by_key;
    for (const fs::path& file : files) {
        const fs::path relative = file.lexically_relative(folder);
        const std::string path = to_lower(relative.string());
        if (std::error_code ignored;
            !words.data_file.whole(path) || fs::is_directory(file, ignored))
            continue;
        const bool ends_as_answer = ends_in(file, ".ans") || ends_in(file, ".out");
        if (ends_as_answer) offer_answer(by_stem[fs::path(file).replace_extension()], file);
        if (ends_in(file, ".in") ||
            (!ends_as_answer && words.input.find(path) && !words.answer.find(path))) {
            const bool is_numbered =
                relative.extension().string().find_first_of("0123456789") != std::string::npos;
            found.push_back(
                {{is_numbered ? relative : fs::path(relative).replace_extension(), file, {}},
                 key_of(path)});
        } else if (words.answer.find(path)) {
            offer_answer(by_key[key_of(path)], file);
        }
    }
    std::vector<TestFiles> tests;
    tests.reserve(found.size());
    for (auto& [test, key] : found) {
        test.answer = by_stem[fs::path(test.input).replace_extension()];
        if (test.answer.empty()) test.answer = by_key[key];
        tests.push_back(std::move(test));
    }
    return tests;
}

std::vector<TestFiles> find_test_files(const fs::path& folder, std::vector<std::string>* notes) {
    std::vector<fs::path> files;
    list_in_order(folder, files);
    std::vector<TestFiles> tests = pair_test_files(folder, files);
    const auto is_plain = [](const TestFiles& test) { return ends_in(test.input, ".in"); };
    if (std::ranges::any_of(tests, is_plain)) std::erase_if(tests, std::not_fn(is_plain));
    if (notes != nullptr) note_unused_files(folder, files, tests, *notes);
    return tests;
}

}  // namespace cpkit
