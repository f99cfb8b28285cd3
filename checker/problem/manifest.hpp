#pragma once

#include <set>
#include <string>
#include <vector>

#include "checker/base/files.hpp"
#include "checker/base/text.hpp"
#include "checker/problem/programs.hpp"
#include "checker/problem/recipe.hpp"
#include "checker/problem/subtask.hpp"
#include "checker/problem/verdict.hpp"

namespace cpkit {

// Stems of solutions. Only a problem of the course must have the second.
inline constexpr std::string_view reference_name = "reference";
inline constexpr std::string_view naive_name = "naive_bfs";

struct Limits {
    double seconds = 1;
    int memory_mib = 256;
    int output_mib = 8;
    bool language_allowance = true;  ///< Whether slower languages get more time.
    bool set_elsewhere = false;  ///< They were chosen for another machine, so prove little here.
};

/// A time limit that is the slowest accepted run times `multiplier`, rounded up to `resolution`.
struct TimeRule {
    double multiplier;
    double resolution;
};

struct PlannedTest {
    std::string name;
    Recipe recipe;
    bool worst_shape = false;  ///< Every default stress test includes it.
    fs::path file{};           ///< A stored input, in place of the recipe.
    Message place{};           ///< Where the manifest gives it, for messages.
    TestFlags flags{};
    // Only where the tests are a judge's own.
    fs::path answer_file{};  ///< An interactive problem may have none.
    bool is_sample = false;
    bool is_automatic = false;  ///< The kit has planned it, and not the problem's author.
};

/// An answer that some test must have.
struct NotableAnswer {
    enum class Kind { line, above, lines };
    Kind kind = Kind::line;
    std::string value;

    bool occurs_in(std::string_view answer) const;
    Message description() const;
};

/// What a package requires of a solution's verdicts.
struct VerdictRule {
    std::string tests;  ///< A pattern for the tests' names; empty for all.
    std::set<Verdict> permitted;
    std::set<Verdict> required;         ///< One of them, at least once.
    bool first_failure_only = false;    ///< Later tests may give verdicts that are not permitted.
    std::optional<bool> bounds_time{};  ///< Unless it is said, that follows from `permitted`.
};

/// One of the programs that come with a problem.
struct KnownSolution {
    std::string name;  ///< The file's stem.
    fs::path file;
    Verdict verdict = Verdict::AC;
    Message about;
    std::string mistake;  ///< The id of the mistake that it shows, if any.
    fs::path
        counterexample;      ///< NAME.in beside it, or the problem's own beside that. May be empty.
    std::string refuted_by;  ///< The test that it fails, where no small input will do.
    /// For a program that runs out of time and of memory at about the same moment.
    std::optional<Verdict> or_verdict{};
    std::vector<VerdictRule> rules{};  ///< If there are any, they decide in place of `verdict`.

    // What it must score, where that is declared.
    std::optional<std::vector<std::string>> solves{};  ///< Just these subtasks.
    std::optional<std::pair<double, double>> score{};  ///< From and to.
    bool is_partial = false;                           ///< Something, but not everything.

    /// What it prints on its counterexample, where that is stored. Pages show it.
    fs::path stored_output() const { return fs::path(counterexample).replace_extension(".out"); }
    bool declares_score() const { return solves || score || is_partial; }
    bool may_get(Verdict given) const { return given == verdict || given == or_verdict; }
};

/// A mistake that diagnosis can name.
struct Mistake {
    std::string id;
    Message name;
    Message hint;  ///< Points the way without giving the answer.
    Message fix;
    bool is_one_line = false;  ///< A slip on some line, rather than a wrong method.
    std::string form{};        ///< Such as "overflow/product", where the advice is for that alone.
};

/// A package's statement in one language.
struct StatementSource {
    std::string language;
    std::string title;
    fs::path file;       ///< Its ending gives the kind, and images are looked for beside it.
    std::string text{};  ///< In place of the file's own, where that had to be put together.
};

/// What is known of a problem without running anything.
struct Manifest {
    std::string id;  ///< Empty for loose files.
    fs::path folder;
    Message title;
    Message lesson;    ///< What the problem teaches, in a line.
    int position = 0;  ///< In the course.
    // What its moves cost, and the search that fits that.
    Bilingual costs;
    Bilingual search;
    Limits limits;
    std::vector<InputSize> stress_sizes;  ///< Rising. None, if a program makes the inputs.
    std::vector<PlannedTest> tests;
    std::vector<Subtask> subtasks;
    std::optional<double> points;  ///< With no subtasks, the tests share these evenly.
    std::vector<NotableAnswer> notable_answers;
    std::vector<Mistake> mistakes;
    std::vector<KnownSolution> solutions;
    /// Whether it has the kit's own statement and plan, which `verify` checks and others publish.
    bool has_texts_and_plan = true;
    /// The tests' names, bytes and answer files are those of a real judge, and stand as they are.
    bool tests_as_judged = false;
    bool tidies_tests = false;                ///< Even so, they lose what Windows adds to a text.
    std::vector<StatementSource> statements;  ///< Where it has no texts of the kit's own kind.
    std::vector<std::string> inputs_in_statement;  ///< Of a bare folder of tests.
    bool solutions_model_mistakes = false;  ///< Diagnosis compares a program with the wrong ones.
    std::string lesson_solution;            ///< The wrong one that `explain` works through, if any.
    // What exports get where the rules are compiled into the kit; else empty.
    fs::path standalone_validator;
    fs::path standalone_checker;
    Programs programs;                  ///< Empty for a built-in problem.
    bool spec_is_made = false;          ///< The kit has just written it.
    bool spec_is_new = true;            ///< It is not yet in the user's folder, so reports show it.
    std::optional<TimeRule> time_rule;  ///< For a package that states no time limit.
    Messages caveats;                   ///< What a package has that the kit cannot check.
    Messages assumptions;               ///< What it leaves open, and the kit has decided.

    /// Whether a test's points are cut to whole numbers, as its judge does.
    bool rounds_points_down() const {
        return programs.points_scale == PointsScale::share_or_percent;
    }
    void use_standard_streams() { programs.input_file = programs.output_file = ""; }
    /// The inputs in samples/.
    std::vector<fs::path> samples() const;
    /// A file among `tests_as_judged`. Whether its last line has a line feed is never changed.
    std::string stored_test(const fs::path& file) const;

    // Each gives null if there is none.
    const KnownSolution* find_solution(std::string_view name) const;
    const Mistake* find_mistake(std::string_view mistake_id) const;
    const KnownSolution* example_of(std::string_view mistake_id) const;
};

}  // namespace cpkit
