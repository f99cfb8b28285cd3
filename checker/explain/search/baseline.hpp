#pragma once

#include "checker/explain/search/edit_server.hpp"
#include "checker/explain/search/examples.hpp"

namespace cpkit {

/// What the program does on an example before any edit.
struct Observed {
    Example example;
    QuickRun run{};
    bool is_right = false;
    bool has_lines = false;  ///< Whether `run.lines` has all that it ran.
    double allowance = 0;    ///< In seconds, for an edited program.

    /// For an edit that is not likely enough to be waited for.
    RunOrder brief_order() const {
        return {allowance, Watch::nothing, run.steps > 0 ? 30'000 + 20 * run.steps : 0};
    }
};

/// The examples that a source fails and those that it passes, the most useful first.
class Baseline {
  public:
    /// The first example is the failure that is being explained. The outline must outlive it.
    Baseline(const Inquiry& inquiry, const code::Outline& outline, std::vector<Example> examples,
             const StopToken& deadline);

    std::vector<Observed> failing;
    std::vector<Observed> passing;

    /// False where a program in an edit server does not fail as it does alone, as happens with
    /// undefined behaviour. Then every edit needs a build of its own.
    bool can_use_server() const { return !plain_; }
    Observed observe(Runner& runner, Example example, double seconds) const;
    /// Whether some failing run may reach the statement.
    bool reaches(std::size_t index) const { return may_reach(reached_, index); }
    /// The same for every one.
    bool always_reaches(std::size_t index) const { return may_reach(always_reached_, index); }
    EditHints hints() const;

  private:
    QuickRun run(Runner& runner, const Example& example, double seconds) const;
    bool may_reach(const std::optional<std::set<int>>& lines, std::size_t index) const;
    void observe_all(std::vector<Example> examples, const StopToken& deadline);
    void watch_lines(const StopToken& deadline);

    const Inquiry& inquiry_;
    const code::Outline& outline_;
    EditServer server_;
    std::optional<Program> plain_;
    std::optional<std::set<int>> reached_;
    std::optional<std::set<int>> always_reached_;
};

}  // namespace cpkit
