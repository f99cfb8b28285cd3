#include "checker/stress/schedule.hpp"

#include <algorithm>
#include <limits>

#include "checker/base/errors.hpp"
#include "checker/judge/test_plan.hpp"

namespace cpkit {
namespace {

constexpr int largest_opening_volume = 150;

}  // namespace

Schedule::Schedule(const Problem& problem, SearchPlan plan, const Stopwatch& stopwatch)
    : problem_(problem),
      plan_(std::move(plan)),
      is_paced_(problem.oracle() == Oracle::brute_force),
      stopwatch_(stopwatch) {
    if (!plan_.cases && !plan_.seconds) plan_.seconds = default_search_seconds;
    const bool is_steered = plan_.family || plan_.size || !plan_.parameters.empty();
    if (!is_steered && problem.families().empty() && !problem.samples().empty()) return;
    if (is_steered || problem.families().empty()) {
        // The generator has the best words for a family or a size that cannot be.
        problem.generate({.family = plan_.family.value_or("random"),
                          .size = plan_.size,
                          .cases = 1,
                          .parameters = plan_.parameters});
        samples_dealt_ = problem.samples().size();
    } else if (!plan_.only_small) {
        queue_worst_shapes();
    }
    choose_families();
    if (families_.empty())
        throw UsageError(tr("every family has weight 0. Choose one with --family."));
    queue_round(true);
}

void Schedule::choose_families() {
    for (Family family : problem_.families()) {
        if (plan_.family) family.weight = family.name == plan_.family ? 1 : 0;
        const auto taken = std::count_if(
            family.parameters.begin(), family.parameters.end(),
            [&](const Parameter& parameter) { return plan_.parameters.contains(parameter.name); });
        if (family.weight > 0 && taken == std::ssize(plan_.parameters))
            families_.push_back(std::move(family));
    }
}

/// They may take half of a search that is bounded by cases, cut to one case each if need be.
void Schedule::queue_worst_shapes() {
    for (const PlannedTest& test : problem_.manifest().tests) {
        if (!test.worst_shape) continue;
        worst_shapes_.push_back(planned_recipe(test, plan_.seed));
        worst_cases_ += worst_shapes_.back().cases.value_or(1);
    }
    if (plan_.pack && 2 * worst_cases_ <= cases_left()) return;
    if (2 * std::ssize(worst_shapes_) > cases_left()) worst_shapes_.clear();
    for (Recipe& recipe : worst_shapes_) recipe.cases = 1;
    worst_cases_ = std::ssize(worst_shapes_);
}

/// Each family climbs through the sizes once for each unit of its weight.
void Schedule::queue_round(bool opening) {
    is_opened_ = !opening;
    const std::vector<InputSize>& usual = problem_.manifest().stress_sizes;
    std::vector<std::optional<InputSize>> sizes(usual.begin(), usual.end());
    // An outside problem has none, and leaves the size to its generator.
    if (plan_.size || sizes.empty()) sizes = {plan_.size};
    std::erase_if(sizes, [&](const std::optional<InputSize>& size) {
        return (opening || plan_.only_small) && size && size->volume() > largest_opening_volume;
    });
    int heaviest = 0;
    for (const Family& family : families_) heaviest = std::max(heaviest, family.weight);
    for (int turn = 0; turn < heaviest; ++turn) {
        for (const Family& family : families_) {
            for (const std::optional<InputSize>& size : sizes) {
                if (turn >= family.weight || (size && !size->holds(family.smallest))) continue;
                round_.push_back({family.name, size, !plan_.size, size ? cases_per_run(*size) : 1});
            }
        }
    }
    if (problem_.generator_spec() == nullptr) return;
    // A slow program gets through few runs, so each climb changes family at every size.
    const std::deque<Recipe> by_family = round_;
    for (std::size_t at = 0; at < round_.size(); ++at)
        round_[at].family =
            by_family[(at + at % sizes.size() * sizes.size()) % round_.size()].family;
}

int Schedule::cases_per_run(const InputSize& size) const {
    const Packing* packing = problem_.packing();
    if (!plan_.pack || packing == nullptr) return 1;
    // A short search is spread thin, so that it still meets many sizes and families.
    constexpr std::int64_t fewest_runs = 40;
    const bool spread = plan_.cases && !(plan_.family && plan_.size);
    const std::int64_t share =
        spread ? std::max<std::int64_t>(*plan_.cases / fewest_runs, 2) : cases_left();
    return static_cast<int>(std::min<std::int64_t>(packing->most_cases(size), share));
}

bool Schedule::time_is_up() const {
    return plan_.seconds && dealt_cases_ > 0 && stopwatch_.seconds() >= *plan_.seconds;
}

std::int64_t Schedule::cases_left() const {
    return plan_.cases.value_or(std::numeric_limits<std::int64_t>::max()) - dealt_cases_;
}

double Schedule::fraction_done() const {
    const double by_time = plan_.seconds ? stopwatch_.seconds() / *plan_.seconds : 0;
    const double by_cases =
        plan_.cases ? static_cast<double>(dealt_cases_) / static_cast<double>(*plan_.cases) : 0;
    return std::min(std::max(by_time, by_cases), 1.0);
}

bool Schedule::has_had_its_turn() const {
    constexpr std::uint64_t enough_runs = 2500;
    return worst_shapes_.empty() && (drawn_ >= enough_runs || fraction_done() > 0.4);
}

std::optional<Batch> Schedule::next_sample() {
    const std::vector<Sample>& samples = problem_.samples();
    while (samples_dealt_ < samples.size() && cases_left() > worst_cases_) {
        const Sample& sample = samples[samples_dealt_++];
        ++dealt_cases_;
        if (!plan_.shard.owns(samples_dealt_)) continue;
        ++tried_.samples;
        ++tried_.cases;
        return Batch{1, [&sample] { return sample.input; }};
    }
    return std::nullopt;
}

Pace::Load Schedule::load_of(const Recipe& recipe) const {
    const std::vector<Family>& all = problem_.families();
    return {recipe.size ? recipe.size->volume() : std::numeric_limits<std::int64_t>::max(),
            all[family_index(all, recipe.family)].value_rank};
}

/// If a whole round would be slow, its first goes all the same.
Recipe Schedule::next_of_round() {
    const auto must_wait = [&](const Recipe& one) {
        return is_paced_ && pace_.must_wait(load_of(one), stopwatch_.seconds());
    };
    while (!round_.empty() && must_wait(round_.front())) round_.pop_front();
    if (round_.empty()) queue_round(false);
    Recipe recipe = std::move(round_.front());
    round_.pop_front();
    return recipe;
}

std::optional<Batch> Schedule::next() {
    if (std::optional<Batch> sample = next_sample()) return sample;
    while (auto drawn = draw()) {
        auto& [recipe, worst_shape] = *drawn;
        dealt_cases_ += recipe.cases.value_or(1);
        // Where the clock puts the worst shapes differs between shards, so they are dealt apart.
        if (plan_.shard.owns(worst_shape ? worst_shapes_.size() : drawn_ - 1))
            return hand_out(std::move(recipe), worst_shape);
    }
    return std::nullopt;
}

std::optional<std::pair<Recipe, bool>> Schedule::draw() {
    const std::int64_t spare = cases_left() - worst_cases_;
    const bool ending = time_is_up() || spare <= 0;
    if (plan_.firm && time_is_up()) {
        tried_.worst_shapes_untried = static_cast<int>(worst_shapes_.size());
        return std::nullopt;
    }
    // A slow program's opening must not take all of a bound that the worst shapes cannot pass.
    const bool half_gone = plan_.firm && plan_.seconds && 2 * stopwatch_.seconds() > *plan_.seconds;
    const bool must_wait = is_paced_ && !worst_shapes_.empty() &&
                           !(half_gone && tried_.worst_shapes == 0) &&
                           !pace_.is_hopeless(load_of(worst_shapes_.front())) &&
                           pace_.must_wait(load_of(worst_shapes_.front()), stopwatch_.seconds());
    if (!worst_shapes_.empty() &&
        (ending || ((round_.empty() || half_gone || is_opened_) && !must_wait))) {
        Recipe recipe = std::move(worst_shapes_.front());
        worst_shapes_.pop_front();
        worst_cases_ -= recipe.cases.value_or(1);
        return {{std::move(recipe), true}};
    }
    if (ending) return std::nullopt;
    if (round_.empty()) queue_round(false);
    if (round_.empty()) return std::nullopt;
    Recipe recipe = next_of_round();
    // Packing hides a fault in a file's first or only case.
    if (problem_.generator_spec() != nullptr && drawn_ % (is_opened_ ? 7 : 3) == 0)
        recipe.cases = 1;
    recipe.cases = static_cast<int>(std::min<std::int64_t>(recipe.cases.value_or(1), spare));
    recipe.seed = derive_seed(~plan_.seed, drawn_++);
    recipe.parameters = plan_.parameters;
    return {{std::move(recipe), false}};
}

Batch Schedule::hand_out(Recipe recipe, bool worst_shape) {
    const bool is_unanswered = worst_shape && is_paced_ && pace_.is_hopeless(load_of(recipe));
    if (worst_shape) ++(is_unanswered ? tried_.worst_shapes_too_slow : tried_.worst_shapes);
    const int cases = recipe.cases.value_or(1);
    tried_.cases += cases;
    tried_.cases_by_family[recipe.family] += cases;
    tried_.most_cases_in_a_run = std::max(tried_.most_cases_in_a_run, cases);
    if (recipe.size && recipe.size->volume() > tried_.largest.volume())
        tried_.largest = *recipe.size;
    std::function<void(double, bool)> finished;
    if (is_paced_ && worst_shape && !is_unanswered) pace_.start_trial(load_of(recipe));
    if (is_paced_ && !is_unanswered)
        finished = [this, load = load_of(recipe)](double seconds, bool gave_up) {
            pace_.record(load, seconds, gave_up);
        };
    return {cases,
            [&problem = problem_, recipe = std::move(recipe)] { return problem.generate(recipe); },
            worst_shape,
            true,
            std::move(finished),
            is_unanswered,
            worst_shape};
}

}  // namespace cpkit
