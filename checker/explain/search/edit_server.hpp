#pragma once

#include "checker/explain/search/examples.hpp"
#include "checker/explain/search/switched_source.hpp"
#include "checker/run/formula.hpp"
#include "checker/run/quick_run.hpp"

namespace cpkit {

enum class Watch { nothing, lines, time };

/// Some pieces of a probe's site, and what they are to come to. With no formula, they tell.
struct Steering {
    std::uint64_t pieces = 0;
    protocol::Formula formula{};
};

/// How an edit is to be run.
struct RunOrder {
    double seconds;
    Watch watch = Watch::nothing;
    std::int64_t most_steps = 0;  ///< An endless loop meets this long before the clock. 0 is none.
    Steering steering{};
};

/// One build that runs a program as it is, or with any of many edits.
class EditServer {
  public:
    /// With no edits. The outline must outlive it.
    EditServer(const Inquiry& inquiry, const code::Outline& outline);
    /// It holds those of the edits in `switched` that compile. Python needs no such source, and
    /// takes any edit. The edits must outlive it too.
    EditServer(const Inquiry& inquiry, Runner& runner, const code::Outline& outline,
               const std::vector<Edit>& edits, std::optional<SwitchedSource> switched);

    /// False where the language has no edit server, or the program does not compile in one.
    bool is_ready() const { return command_.has_value(); }
    bool holds(std::size_t edit) const;
    /// Takes two that it holds as one, if that needs no compilation.
    bool join(std::size_t edit, std::size_t first, std::size_t second) {
        return switched_ && switched_->join(edit, first, second);
    }
    /// Whether it was the compiler that refused the edit, so that it is not worth building alone.
    bool has_refused(std::size_t edit) const {
        return is_ready() && switched_ && switched_->is_at_fault(edit);
    }

    /// `edit` is an index, or code::none.
    QuickRun run(Runner& runner, std::size_t edit, std::string_view input,
                 const RunOrder& order) const;

  private:
    static inline const std::vector<Edit> no_edits;

    bool give_up_after(const Program& failed);
    std::vector<std::string> words_for(std::size_t edit, const Steering& steering) const;

    const Inquiry& inquiry_;
    const std::vector<Edit>& edits_;
    std::optional<SwitchedSource> switched_;
    Program program_;
    std::optional<Command> command_;
};

/// One with no edits yet; nothing for Python.
std::optional<SwitchedSource> switched_source(const Inquiry& inquiry, const code::Outline& outline);

/// The same kind of run of a program that was built in the usual way.
QuickRun run_plainly(Runner& runner, const Judge& judge, const Example& example, double seconds);

bool is_right(const Problem& problem, const Example& example, const QuickRun& run);

}  // namespace cpkit
