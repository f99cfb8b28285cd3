#pragma once

#include <memory>

#include "checker/base/progress.hpp"
#include "checker/cli/arguments.hpp"
#include "checker/package/input_source.hpp"
#include "checker/problem/problem.hpp"

namespace cpkit {

/// The options that define a problem with no folder: where its inputs come from, and a reference.
class LooseFiles {
  public:
    /// --spec, --statement and --samples, which need no program.
    void declare_inputs(Arguments& arguments);
    void declare_reference(Arguments& arguments);
    /// All of them.
    void declare(Arguments& arguments);

    /// Whether any of them was used.
    bool given() const { return !as_arguments().empty(); }
    const InputSource& source() const { return source_; }
    bool has_reference() const { return reference_.has_value(); }
    /// The same options again, for a command that repeats this one.
    std::vector<std::string> as_arguments() const;
    /// Only those of declare_inputs.
    std::vector<std::string> input_arguments() const;

    /// For the commands that take PROBLEM SOLUTION, or SOLUTION alone with these options. Without
    /// `needs_inputs`, it will do without a source of them. Throws UsageError.
    std::unique_ptr<Problem> open_for(std::string& problem_name, std::string& solution,
                                      bool needs_inputs, std::optional<double> time_limit,
                                      Progress& progress);
    /// Throws UsageError.
    std::unique_ptr<Problem> open(std::optional<double> time_limit = {}) const;

  private:
    ProgramFamily family() const;
    void look_beside(const fs::path& solution, Progress& progress);
    void add_comparison(const statement::Judging& judging, Programs& programs) const;

    InputSource source_;
    std::optional<std::string> generator_;
    std::optional<std::string> reference_;
    std::optional<std::string> validator_;
    std::optional<std::string> checker_;
    std::optional<std::string> convention_;
    Comparison comparison_;
};

}  // namespace cpkit
