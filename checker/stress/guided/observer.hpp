#pragma once

#include "checker/judge/session.hpp"
#include "checker/stress/guided/watcher.hpp"

namespace cpkit {

/// A valid input, how to make it again, and what the programs did on it.
struct Find {
    Recipe recipe;
    std::string input{};
    std::optional<std::string> answer{};
    std::vector<std::int64_t> features{};  ///< Of both programs, and of the answer.
    std::vector<std::int64_t> constants{};
    std::int64_t steps = 0;  ///< The solution's, or else the reference's.
    /// The solution has not plainly printed the answer, so a judge should see it.
    bool is_suspect = false;
    bool is_cut_short = false;  ///< The solution was, after too many steps.
};

/// The first number of an answer, where it starts with one.
std::optional<double> leading_number(std::string_view answer);

/// Tells what an input makes the programs do. May be used from many threads at once.
class Observer {
  public:
    /// Builds the reference and any solution side by side. It makes do without either's coverage,
    /// where that cannot be had.
    Observer(Session& session, const Program* solution);

    const Problem& problem() const { return problem_; }
    bool counts_steps() const { return solution_ || (!has_solution_ && reference_); }
    /// About how long it takes over an input like this one.
    double seconds_for(const Find& find) const;

    /// Makes the input, unless it is given. Nothing if that fails, if it is longer than
    /// `most_bytes`, or if a reference gives no answer.
    std::optional<Find> observe(Recipe recipe, std::size_t most_bytes,
                                std::optional<std::string> input = {}) const;
    /// Such as "No", "0" or "-1", for what the reference spells out; else empty.
    std::string kind_of(std::string_view answer) const;

  private:
    bool watch_reference(Find& find) const;
    void note_answer(Find& find) const;

    const Problem& problem_;
    bool has_solution_;
    std::optional<Watcher> solution_;
    std::optional<Watcher> reference_;
    std::string spelt_out_;  ///< The reference's source.
};

/// Of an input's length, from 0. Each is about eight times the one before.
int size_class_of(std::string_view input);

/// Its language and source, ready for Builder::compile; nothing if the problem has no such file.
std::optional<Program> reference_source_of(Session& session);
/// Those for any changed or watched form of it.
BuildOptions options_for_reference(Session& session);

}  // namespace cpkit
