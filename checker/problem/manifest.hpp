#pragma once

#include <string>
#include <vector>

#include "checker/base/files.hpp"
#include "checker/problem/recipe.hpp"
#include "checker/problem/verdict.hpp"

namespace cpkit {

struct Limits {
    double seconds = 1;
    int memory_mib = 256;
    int output_mib = 8;
};

struct PlannedTest {
    std::string name;
    Recipe recipe;
    bool worst_shape = false;  ///< Every default stress test includes it.
};

/// One of the programs that come with a problem.
struct KnownSolution {
    std::string name;  ///< The file's stem.
    fs::path file;
    Verdict verdict = Verdict::AC;
    std::string about;
};

/// A problem's manifest.yaml. docs/problems.md describes the format.
struct Manifest {
    std::string id;
    fs::path folder;
    std::string title;
    std::string lesson;  ///< What the problem teaches, in a line.
    int position = 0;    ///< In the course.
    Limits limits;
    std::vector<Size> stress_sizes;  ///< Rising.
    std::vector<PlannedTest> tests;
    std::vector<KnownSolution> solutions;

    /// Null if there is none.
    const KnownSolution* find_solution(std::string_view name) const;
};

/// Solution files are looked for in `folder`, then in `solutions_folder`.
Manifest load_manifest(const fs::path& folder, const fs::path& solutions_folder);

}  // namespace cpkit
