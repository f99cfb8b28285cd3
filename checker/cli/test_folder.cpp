#include "checker/cli/test_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "checker/base/folder_lock.hpp"
#include "checker/base/text.hpp"
#include "checker/judge/test_plan.hpp"

namespace cpkit {
namespace {

/// Judges allow few characters in a test's name.
std::string plain_stem(const std::string& solution) {
    std::string stem = fs::path(solution).stem().string().substr(0, 40);
    std::replace_if(
        stem.begin(), stem.end(), [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    return stem;
}

}  // namespace

TestFolder::Lock::Lock(const fs::path& folder) {
    do {
        if (std::error_code ignored; !fs::exists(folder, ignored)) made_ = folder;
        make_folder(folder);
        held_ = lock_folder(folder.c_str(), LOCK_EX);
    } while (!held_ && errno == ENOENT);
}

TestFolder::Lock::~Lock() { rmdir(made_.c_str()); }

TestFolder::TestFolder(fs::path folder, const Problem& problem, std::string problem_name,
                       std::uint64_t seed)
    : folder_(std::move(folder)),
      problem_(problem),
      problem_name_(std::move(problem_name)),
      record_{problem.manifest().id, seed} {
    for (Test& test : planned_tests(problem, seed)) add(std::move(test));

    const std::optional<TestRecord> earlier = TestRecord::load(folder_);
    if (!earlier || earlier->problem != record_.problem) return;
    for (const TestRecord::Entry& entry : earlier->entries) {
        const fs::path file = folder_ / (entry.name + ".in");
        if (entry.catches.empty() || !fs::exists(file)) continue;
        Notes unshown;
        std::string input = load_input(problem, file, Bounds::statement, unshown);
        std::string answer = problem.solve(input);
        add({entry.name, std::move(input), std::move(answer)});
        record_.entries.back().catches = entry.catches;
    }
}

void TestFolder::add(Test test) {
    record_.entries.push_back(record_of(test, problem_.manifest(), problem_name_));
    tests_.push_back(std::move(test));
}

std::string TestFolder::add_counterexample(const std::string& solution, const std::string& input,
                                           const std::string& answer) {
    std::size_t index = tests_.size();
    for (std::size_t i = 0; i < tests_.size(); ++i) {
        const Test& test = tests_[i];
        if (test.input == input && !record_.entries[i].catches.empty()) return test.name;
        // One that the user removed leaves a gap, so the count is not always a free number.
        const auto number = parse_integer(test.name.substr(0, test.name.find('-')));
        index = std::max(index, static_cast<std::size_t>(number.value_or(0)));
    }
    add({numbered_name(index, "catches-" + plain_stem(solution)), input, answer});
    record_.entries.back().catches = solution;
    return tests_.back().name;
}

Notes TestFolder::write(Existing existing) const {
    std::vector<FileToWrite> files;
    for (const Test& test : tests_) {
        files.push_back({folder_ / (test.name + ".in"), test.input});
        files.push_back({folder_ / (test.name + ".ans"), test.answer});
    }
    files.push_back({folder_ / record_file_name, record_.text()});
    // If no test is in the way, the old record says nothing that the new one does not.
    write_files(files, existing, TestRecord::is_record);

    std::vector<std::string> strays;
    for (const fs::path& file : list_folder(folder_)) {
        const auto is_it = [&](const Test& test) { return test.name == file.stem(); };
        if (file.extension() == ".in" && std::none_of(tests_.begin(), tests_.end(), is_it)) {
            strays.push_back(file.filename());
        }
    }
    if (strays.empty()) return {};
    return {fmt::format("{} also holds {} that the record does not cover, such as {}",
                        folder_.string(), counted(std::ssize(strays), "input"), strays.front())};
}

}  // namespace cpkit
