#include "checker/catalogue/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checker/base/errors.hpp"
#include "checker/base/places.hpp"
#include "checker/base/text.hpp"

namespace cpkit {
namespace {

fs::path resolved(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(path, ignored);
}

fs::path folder_of(std::string_view kind, const BuiltInProblem& problem) {
    return resolved(data_folder() / kind / problem.id);
}

std::unique_ptr<Problem> open(const BuiltInProblem& problem) {
    try {
        return problem.make(load_manifest(folder_of("problems", problem) / "manifest.yaml",
                                          folder_of("solutions", problem)));
    } catch (const UsageError& error) {
        throw KitError(fmt::format("the kit's own files are damaged: {}", error.what()));
    }
}

/// A user's own plan, limits and texts for a built-in problem's rules.
std::unique_ptr<Problem> open_copy(const BuiltInProblem& problem, const fs::path& folder) {
    const fs::path beside = folder.parent_path().parent_path() / "solutions" / problem.id;
    return problem.make(
        load_manifest(folder / "manifest.yaml",
                      fs::is_directory(beside) ? beside : folder_of("solutions", problem)));
}

}  // namespace

std::unique_ptr<Problem> open_problem(std::string_view name) {
    std::vector<std::string> ids;
    for (const BuiltInProblem& problem : built_in_problems()) {
        if (problem.id == name || resolved(name) == folder_of("problems", problem)) {
            return open(problem);
        }
        if (const fs::path folder = resolved(name);
            folder.filename() == problem.id && fs::exists(folder / "manifest.yaml")) {
            return open_copy(problem, folder);
        }
        ids.emplace_back(problem.id);
    }
    throw UsageError(
        fmt::format("there is no problem \"{}\". Choose from: {}.", name, join(ids, ", ")));
}

std::vector<std::unique_ptr<Problem>> open_all_problems() {
    std::vector<std::unique_ptr<Problem>> problems;
    for (const BuiltInProblem& problem : built_in_problems()) problems.push_back(open(problem));
    std::sort(problems.begin(), problems.end(), [](const auto& a, const auto& b) {
        return a->manifest().position < b->manifest().position;
    });
    return problems;
}

}  // namespace cpkit
