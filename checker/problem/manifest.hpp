#pragma once

#include <string>
#include <vector>

#include "checker/base/files.hpp"
#include "checker/problem/recipe.hpp"
#include "checker/problem/verdict.hpp"

namespace cpkit {

// The stems of the two solutions that every problem has.
inline constexpr std::string_view reference_name = "reference";
inline constexpr std::string_view naive_name = "naive_bfs";

struct Limits {
    double seconds = 1;
    int memory_mib = 256;
    int output_mib = 8;
};

struct PlannedTest {
    std::string name;
    Recipe recipe;
    bool worst_shape = false;  ///< Every default stress test includes it.
    fs::path file{};           ///< A stored input, in place of the recipe.
    std::string place{};       ///< Where the manifest gives it, for messages.
};

/// An answer that some test must have.
struct NotableAnswer {
    enum class Kind { line, above, lines };
    Kind kind = Kind::line;
    std::string value;

    bool occurs_in(std::string_view answer) const;
    std::string description() const;
};

/// One of the programs that come with a problem.
struct KnownSolution {
    std::string name;  ///< The file's stem.
    fs::path file;
    Verdict verdict = Verdict::AC;
    std::string about;
    std::string mistake;  ///< The id of the mistake that it shows, if any.
    fs::path
        counterexample;  ///< NAME.in beside it, or else the problem's own. Empty if it is right.
    std::string refuted_by;  ///< The test that it fails, where no small input will do.
};

/// A mistake that diagnosis can name.
struct Mistake {
    std::string id;
    std::string name;
    std::string hint;  ///< Points the way without giving the answer.
    std::string fix;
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
    std::vector<NotableAnswer> notable_answers;
    std::vector<Mistake> mistakes;
    std::vector<KnownSolution> solutions;

    /// The inputs in samples/.
    std::vector<fs::path> samples() const;

    // Each gives null if there is none.
    const KnownSolution* find_solution(std::string_view name) const;
    const Mistake* find_mistake(std::string_view mistake_id) const;
    const KnownSolution* example_of(std::string_view mistake_id) const;
};

/// Solution files are looked for beside the manifest, then in `solutions_folder`.
Manifest load_manifest(const fs::path& manifest_file, const fs::path& solutions_folder);

}  // namespace cpkit
