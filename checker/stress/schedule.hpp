#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "checker/base/stopwatch.hpp"
#include "checker/stress/hunt.hpp"

namespace cpkit {

inline constexpr double default_search_seconds = 10;

struct SearchPlan {
    std::uint64_t seed = 1;
    // With neither bound, the search takes default_search_seconds.
    std::optional<std::int64_t> cases{};
    std::optional<double> seconds{};
    std::optional<std::string> family{};
    std::optional<Size> size{};
    bool pack = true;
    /// With any, only the families that take them all are used.
    std::map<std::string, std::string> parameters{};
};

/// What a search has been given to try.
struct Coverage {
    std::int64_t cases = 0;
    std::map<std::string, std::int64_t> cases_by_family;
    Size largest;  ///< The largest size asked of a generator.
    int worst_shapes = 0;
    int most_cases_in_a_run = 0;
};

/// The order of a random search: an opening that climbs through the small sizes, the manifest's
/// worst shapes, then every size and family by turns. Only where it stops depends on the clock.
class Schedule {
  public:
    /// Throws UsageError if no input fits the plan.
    Schedule(const Problem& problem, SearchPlan plan, const Stopwatch& stopwatch);

    std::optional<Batch> next();
    const Coverage& coverage() const { return coverage_; }
    double fraction_done() const;

  private:
    void choose_families();
    void queue_worst_shapes();
    void queue_round(bool opening);
    int cases_per_run(Size size) const;
    bool time_is_up() const;
    std::int64_t cases_left() const;
    Batch hand_out(Recipe recipe);

    const Problem& problem_;
    SearchPlan plan_;
    std::vector<Family> families_;
    std::deque<Recipe> round_;
    std::deque<Recipe> worst_shapes_;
    std::int64_t worst_cases_ = 0;  ///< In worst_shapes_.
    std::uint64_t drawn_ = 0;
    Coverage coverage_;
    const Stopwatch& stopwatch_;
};

}  // namespace cpkit
