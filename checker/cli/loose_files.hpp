#pragma once

#include <memory>

#include "checker/cli/arguments.hpp"
#include "checker/problem/problem.hpp"

namespace cpkit {

/// The options that define a problem by a generator and a reference, with no folder.
class LooseFiles {
  public:
    void declare(Arguments& arguments);

    /// Whether any of them was used.
    bool given() const { return !as_arguments().empty(); }
    /// The same options again, for a command that repeats this one.
    std::vector<std::string> as_arguments() const;

    /// Without `needs_generator`, --gen may be left out. Throws UsageError.
    std::unique_ptr<Problem> open(bool needs_generator, std::optional<double> time_limit) const;

  private:
    ProgramFamily family() const;

    std::optional<std::string> generator_;
    std::optional<std::string> reference_;
    std::optional<std::string> validator_;
    std::optional<std::string> checker_;
    std::optional<std::string> convention_;
    Comparison comparison_;
};

}  // namespace cpkit
