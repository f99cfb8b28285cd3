#pragma once

#include "checker/cli/arguments.hpp"
#include "checker/format/statement/sections.hpp"
#include "checker/problem/programs.hpp"

namespace cpkit {

/// The options that say which outputs are right.
class ComparisonOptions {
  public:
    void declare(Arguments& arguments);
    bool has_checker() const { return checker_.has_value(); }
    bool given() const { return !as_arguments().empty(); }
    std::vector<std::string> as_arguments() const;

    /// Sets the checkers or the flags. `judging` and `usual_checker` count where no option speaks.
    void apply(const statement::Judging& judging, const fs::path& usual_checker,
               Programs& programs) const;

  private:
    std::optional<std::string> checker_;
    Comparison comparison_;
};

/// Throws UsageError, which names the option, if there is no such file.
fs::path existing_file(const std::string& option, const std::string& name);

}  // namespace cpkit
