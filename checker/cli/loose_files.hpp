#pragma once

#include <memory>

#include "checker/base/progress.hpp"
#include "checker/cli/comparison_options.hpp"
#include "checker/cli/run_options.hpp"
#include "checker/package/folder_settings.hpp"
#include "checker/package/input_source.hpp"
#include "checker/package/local_tests.hpp"
#include "checker/problem/problem.hpp"

namespace cpkit {

/// The options that define a problem with no folder: where its inputs come from, and a reference.
class LooseFiles {
  public:
    /// --spec, --statement and --samples, which need no program.
    void declare_inputs(Arguments& arguments);
    void declare_reference(Arguments& arguments);
    void declare_comparison(Arguments& arguments) { comparison_.declare(arguments); }
    /// All of them.
    void declare(Arguments& arguments);

    /// Whether any of them was used.
    bool given() const { return is_used_ || !as_arguments().empty(); }
    const InputSource& source() const { return source_; }
    bool has_reference() const { return reference_.has_value(); }
    const std::optional<std::string>& reference() const { return reference_; }
    /// Those that one task of an exam can take: a way to compare, and its program in the folder
    /// that
    /// --ref names. Throws UsageError for the others.
    LooseFiles for_task(const std::string& task) const;
    /// The same options again, for a command that repeats this one.
    std::vector<std::string> as_arguments() const;
    /// Only those of declare_inputs.
    std::vector<std::string> input_arguments() const;

    /// For the commands that take PROBLEM SOLUTION, or SOLUTION alone with these options. Without
    /// `needs_inputs`, it will do without a source of them. Throws UsageError.
    std::unique_ptr<Problem> open_for(std::string& problem_name, std::string& solution,
                                      bool needs_inputs, const RunOptions& settings,
                                      Progress& progress);
    /// Throws UsageError.
    std::unique_ptr<Problem> open(const RunSettings& settings = {}) const;
    /// For opening a package, or a folder of tests, with these in place of its own. This must
    /// outlive them.
    OpenOptions as_additions(const RunOptions& settings) const;
    /// One that has only those tests, and a way to compare.
    std::unique_ptr<Problem> open_for_tests(const fs::path& solution, const LocalTests& local,
                                            const RunSettings& settings) const;

  private:
    ProgramFamily family() const;
    void look_beside(const fs::path& solution, Progress& progress);
    Manifest manifest_for(const statement::Judging& stated, const FolderSettings& folder,
                          const RunSettings& settings) const;

    InputSource source_;
    std::optional<std::string> generator_;
    std::optional<std::string> reference_;
    std::optional<std::string> validator_;
    ComparisonOptions comparison_;
    FolderSettings folder_;
    bool is_used_ = false;
};

}  // namespace cpkit
