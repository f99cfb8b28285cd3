#pragma once

#include <array>
#include <set>
#include <unordered_set>

#include "checker/spec/generate/distribution.hpp"
#include "checker/spec/generate/walk.hpp"

namespace cpkit::format {

/// Draws each value by a distribution or a plan, and then moves it to the nearest that the rules
/// allow.
class RandomWalk final : public Walk {
  public:
    RandomWalk(const Format& format, const InputRequest& request);

    /// A measure of the work done.
    std::int64_t steps() { return steps_ + narrowing_.trials; }

    /// The counts and lengths that the budget kept below what was asked for.
    std::set<Id> capped();
    /// Whether the first value of each count and length is its limit.
    bool is_at_limits() const;
    /// Makes run() give up as soon as it is sure that capped() would have another name than this.
    void give_up_if_capped(Id but) { tolerated_ = but; }

  private:
    struct Plan {
        std::size_t first_turn = 0;
        std::vector<Number> values{};
        bool may_swap = false;  ///< Their order does not matter.
        bool is_sure = false;   ///< Nothing can speak against any of them, so none is checked.
        int searches = 0;       ///< For a value that a count wanted sooner.
    };
    /// A value that a tally wants so many times.
    struct Quota {
        Id tally;
        Number left = 0;
    };
    struct State {
        Distribution distribution{};
        bool keeps_distribution = false;
        Plan plan{};
        std::vector<Number> kept_values{};
        std::vector<Quota> quotas{};
        std::size_t quotas_end = 0;  ///< The turn by which they must be filled.
        /// A turn, and a later one that repeats its value.
        std::pair<std::size_t, std::size_t> copy{no_id, no_id};
    };
    /// How a count is to be reached. Its cells are the turns that it runs over, from 0.
    struct Goal {
        bool is_set = false;
        bool is_exact = false;                    ///< The test must fail wherever it is not due.
        std::vector<std::size_t> marks{};         ///< Rising: where it is meant to hold.
        std::vector<std::size_t> met{};           ///< Where it has held.
        std::map<Id, std::size_t> first_turns{};  ///< By name.
    };
    /// What take() has done: filled a name's quota, or added a key to a rule's set.
    struct Note {
        Id owner;
        std::uint64_t key;
        bool is_quota;
    };

    std::optional<Number> choose(Id name) override;
    std::size_t choose_turns(Id loop) override;
    void begin(Id loop) override;
    void end(Id loop) override;
    bool take(Id name, Number value) override;
    std::size_t mark() const override { return notes_.size(); }
    bool retry(Id loop, std::size_t failures, std::size_t mark) override;

    Number least_turns(Id inner, Id loop);
    void plan_for(Id id, Id loop);
    void plan_graph(const Rule& rule, std::size_t count);
    void plan_whole(const Rule& rule, std::size_t count);
    std::vector<Number> distinct_values_for(Id name, Number wanted);
    std::optional<Number> choose_by_rules(Id name);
    void plan_distinct(Id name, std::size_t level);
    void place_fixed_values(Id name, std::vector<Number>& values);
    void plan_pairs(Id first, Id second, std::size_t count);
    void make_room(Id name, std::size_t values);
    void start_plan(Id name, std::vector<Number> values, bool may_swap);
    std::optional<Number> planned(Id name);
    std::optional<Number> from_quota(Id name);
    std::optional<std::uint64_t> key_of(Id id, Id name, Number value);
    bool is_new(Id name, Number value);
    bool fits(Id name, Number value);
    std::optional<Number> nearest_fit(Id name, Number wanted, Interval allowed);

    // How it reaches the counts of comparisons, in goals.cpp.
    Number least_cells(Id count, Id loop);
    void plan_count(Id count, Id loop);
    void plan_marks(Id count, Id loop, Number wanted);
    void plan_group(Id count, Id loop, bool holds);
    void plan_repeats(Id count);
    Interval count_allowed(Id count, Interval within);
    std::optional<std::size_t> cell_of(Id count, Id name);
    std::optional<bool> is_due(Id count, Id name);
    Narrowing::Aim aim_to_hold(Id count, Id name, Id element);
    void aim_at_witness(Id count, Id name);
    std::optional<Number> choose_by_goals(Id name);
    void note_outcome(Id name, Number value);

    // What it would like, in preferences.cpp.
    Number preferred_value(Id name, Interval allowed);
    Number size_for(Id name, Interval allowed);
    Number size_by_shape(Id name, Interval allowed);
    Number size_at_limits(Id name, Interval allowed);
    Number along_drift(Id name, Interval allowed, int drift);
    Number choice_within(const std::vector<Number>& choices, Interval allowed,
                         const Distribution& distribution);
    Number echo_for(Id name);
    Number fair_share(Id name, Interval allowed);
    void note_caps(Id test, Id loop);

    // The same for Shape::styled, in styled_values.cpp.
    Style style_of(Id name) const;
    Number styled_size(Id name, Interval allowed, Number most);
    Number styled_within(Id name, Interval whole, Interval allowed);
    Number styled_value(Id name, Interval allowed);

    InputRequest request_;
    Id cases_;
    Random random_;
    std::uint64_t salt_ = random_.bits();
    std::vector<State> states_;
    std::map<Id, std::unordered_set<std::uint64_t>> seen_;  ///< By rule.
    std::vector<Note> notes_;
    std::vector<Goal> goals_;  ///< By count.
    std::set<Id> capped_;
    /// These do not count if a sum has reached its bound all the same.
    std::set<Id> capped_turns_;
    std::optional<Id> tolerated_;
    bool has_given_up_ = false;
    std::array<Number, 8> recent_{};  ///< Single values drawn lately.
    std::size_t recent_count_ = 0;
    /// The last list of numbers and the last word.
    std::array<std::pair<Id, standalone::Turns>, 2> finished_{{{no_id, {}}, {no_id, {}}}};
    bool has_drawn_size_ = false;
    std::size_t failures_ = 0;  ///< Of the turn in hand.
    std::int64_t steps_ = 0;
    std::int64_t retries_ = 0;
    std::int64_t furthest_ = 0;
};

}  // namespace cpkit::format
