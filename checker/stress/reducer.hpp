#pragma once

#include <set>
#include <tuple>

#include "checker/base/progress.hpp"
#include "checker/stress/shrink.hpp"

namespace cpkit {

/// What shrinking may spend. Runs are counted, so that the result does not depend on the machine.
class ShrinkBudget {
  public:
    ShrinkBudget(const Judge& judge, Verdict verdict, const ShrinkOptions& options,
                 Progress& progress);

    /// A new count of runs, within the same time.
    ShrinkBudget renewed(Progress& progress) const;

    void charge(const TestRun& tested);
    void charge(const SkippedInput& skipped);
    /// Counts runs that have an allowance of their own.
    void record(std::int64_t runs);
    bool spent() const { return credit_ <= 0 || out_of_time(); }
    bool out_of_time() const { return deadline_.stopped(); }
    double effort() const { return effort_; }
    std::int64_t runs() const { return runs_; }

  private:
    Verdict verdict_;
    double effort_;
    Progress* progress_;
    std::int64_t allowance_;
    std::int64_t credit_;
    StopToken deadline_;
    std::int64_t runs_ = 0;
};

/// Greedy shrinking: holds the smallest failure so far, and tries steps away from it one by one.
class Reducer {
  public:
    Reducer(Runner& runner, const Judge& judge, TestRun failure, ShrinkBudget& budget);

    const TestRun& best() const { return best_; }
    const std::vector<std::string>& cases() const { return cases_; }
    std::int64_t size() const { return std::get<0>(rank_); }

    /// Whether a run shows the failure that is being shrunk.
    bool reproduces(const TestRun& tested) const;
    /// Takes the run if it reproduces the failure on a smaller input.
    bool offer(TestRun tested);

    /// For a time-out. Each small case is tried alone, since one that passes costs little while
    /// each halving that succeeds costs the whole limit.
    void isolate_hang();
    void drop_cases();
    /// Drops and simplifies cases until no step helps.
    void descend();
    /// Tries the problem's plain shapes at rising sizes.
    void try_plain_shapes();
    /// Those of the problem's wrong solutions, where no model can list the smaller inputs.
    void try_counterexamples();

  private:
    using Rank = std::tuple<std::int64_t, std::size_t, std::int64_t>;  ///< Size, cases, clutter.

    Rank rank_of(const std::vector<std::string>& cases) const;
    void adopt(TestRun tested, std::vector<std::string> cases, Rank rank);
    bool attempt(std::vector<std::string> cases);
    void simplify_case(std::size_t index);

    Runner& runner_;
    const Judge& judge_;
    const Problem& problem_;
    ShrinkBudget& budget_;
    TestRun best_;
    std::vector<std::string> cases_;
    Rank rank_;
    std::set<std::string> tried_;  ///< Hashes.
};

}  // namespace cpkit
