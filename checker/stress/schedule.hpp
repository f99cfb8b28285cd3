#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "checker/base/shard.hpp"
#include "checker/base/stopwatch.hpp"
#include "checker/stress/first_failure.hpp"
#include "checker/stress/pace.hpp"

namespace cpkit {

inline constexpr double default_search_seconds = 10;

struct SearchPlan {
    std::uint64_t seed = 1;
    // With neither bound, the search takes default_search_seconds.
    std::optional<std::int64_t> cases{};
    std::optional<double> seconds{};
    std::optional<std::string> family{};
    std::optional<InputSize> size{};
    bool pack = true;
    /// With any, only the families that take them all are used.
    std::map<std::string, std::string> parameters{};
    Shard shard{};  ///< `cases` counts those of all the shards together.
    /// Whether `seconds` is the user's own bound, which then ends the worst shapes too.
    bool firm = false;
    bool only_small = false;  ///< It keeps to the opening's sizes, and has no worst shapes.
};

/// What a search has been given to try.
struct InputsTried {
    std::int64_t cases = 0;
    std::map<std::string, std::int64_t> cases_by_family;
    InputSize largest;  ///< The largest size asked of a generator.
    int worst_shapes = 0;
    int worst_shapes_untried = 0;   ///< For lack of time.
    int worst_shapes_too_slow = 0;  ///< For the reference, so run with no answer.
    int worst_shapes_invalid = 0;   ///< A validator refused them, or the reference crashed.
    int samples = 0;
    int most_cases_in_a_run = 0;
};

/// The order of a random search: any samples, an opening that climbs through the small sizes, the
/// manifest's worst shapes, then every size and family by turns. Only where it stops depends on the
/// clock, unless a loose reference is slow. Some real programs pass any amount of random testing
/// and fail only on the worst shapes, so those run even when the usual time is up.
class Schedule {
  public:
    /// Throws UsageError if no input fits the plan.
    Schedule(const Problem& problem, SearchPlan plan, const Stopwatch& stopwatch);

    std::optional<Batch> next();
    const InputsTried& tried() const { return tried_; }
    double fraction_done() const;
    /// Whether the worst shapes are done, and so many other runs that more would add little.
    bool has_had_its_turn() const;

  private:
    void choose_families();
    void queue_worst_shapes();
    void queue_round(bool opening);
    int cases_per_run(const InputSize& size) const;
    bool time_is_up() const;
    std::int64_t cases_left() const;
    /// The next of all the shards' runs, and whether it is a worst shape.
    std::optional<std::pair<Recipe, bool>> draw();
    Batch hand_out(Recipe recipe, bool worst_shape);
    std::optional<Batch> next_sample();
    Pace::Load load_of(const Recipe& recipe) const;
    Recipe next_of_round();

    const Problem& problem_;
    SearchPlan plan_;
    std::vector<Family> families_;
    std::deque<Recipe> round_;
    std::deque<Recipe> worst_shapes_;
    std::int64_t worst_cases_ = 0;  ///< In worst_shapes_.
    // Over all the shards.
    std::uint64_t drawn_ = 0;  ///< Random runs.
    std::int64_t dealt_cases_ = 0;

    std::size_t samples_dealt_ = 0;
    bool is_opened_ = false;  ///< The opening round is over.
    bool is_paced_;           ///< Only then does the order depend on how long runs take.
    Pace pace_;

    InputsTried tried_;
    const Stopwatch& stopwatch_;
};

}  // namespace cpkit
