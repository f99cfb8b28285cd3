#pragma once

#include "checker/explain/search/examples.hpp"
#include "checker/explain/search/switched_source.hpp"

namespace cpkit {

/// A quick run, which is evidence about a line and never a verdict.
struct EditRun {
    protocol::Ending ending = protocol::Ending::crashed;
    std::string output{};
    double seconds = 0;
    std::map<int, int> lines{};  ///< Those that were watched for, with the samples of time in each.

    std::optional<bool> satisfied_interactor{};
    bool has_report = false;  ///< False where the server itself died or hung.

    bool finished() const { return ending == protocol::Ending::finished; }
};

enum class Watch { nothing, lines, time };

/// One build that runs a program as it is, or with any of many edits.
class EditServer {
  public:
    /// It holds those of the `wanted` edits that compile. The outline and edits must outlive it.
    EditServer(const Inquiry& inquiry, const code::Outline& outline,
               const std::vector<Edit>& edits = no_edits,
               const std::vector<std::size_t>& wanted = {});

    /// False where the language has no edit server, or the program does not compile in one.
    bool is_ready() const { return command_.has_value(); }
    bool holds(std::size_t edit) const;
    /// Whether it was the compiler that refused the edit, so that it is not worth building alone.
    bool has_refused(std::size_t edit) const { return refused_.contains(edit); }

    /// `edit` is an index, or code::none.
    EditRun run(Runner& runner, std::size_t edit, std::string_view input, double seconds,
                Watch watch = Watch::nothing) const;

  private:
    static inline const std::vector<Edit> no_edits;

    bool give_up_after(const Program& failed);

    const Inquiry& inquiry_;
    const std::vector<Edit>& edits_;
    std::optional<SwitchedSource> switched_;  ///< Python needs none.
    std::set<std::size_t> refused_;
    Program program_;
    std::optional<Command> command_;
};

/// The same kind of run of a program that was built in the usual way.
EditRun run_plainly(Runner& runner, const Judge& judge, const Example& example, double seconds);

bool is_right(const Problem& problem, const Example& example, const EditRun& run);

}  // namespace cpkit
