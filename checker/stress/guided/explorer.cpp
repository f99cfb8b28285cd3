#include "checker/stress/guided/explorer.hpp"

#include <cmath>
#include <numeric>

#include "checker/problem/spec_plan.hpp"

namespace cpkit {
namespace {

constexpr std::size_t longest_explored = 4000;
constexpr std::int64_t largest_explored_volume = 200;
/// A test's command spells them all out.
constexpr std::size_t most_changes = 60;

}  // namespace

const Family* styled_family_of(const Problem& problem) {
    const auto found = std::ranges::find(problem.families(), styled_family, &Family::name);
    const bool has_styles = found != problem.families().end() && !found->parameters.empty() &&
                            !found->parameters.back().choices.empty();
    return has_styles ? &*found : nullptr;
}

void restyle(Recipe& recipe, const Family& family, std::size_t count, Random& random) {
    recipe.family = family.name;
    for (; count > 0; --count) {
        const Parameter& parameter = family.parameters[random.bits() % family.parameters.size()];
        if (parameter.choices.empty()) continue;
        // The first few are the usual one and the two ends, which matter most.
        const auto reach = static_cast<int>(random.chance(35) ? 3 : parameter.choices.size());
        const std::string& choice =
            parameter.choices[static_cast<std::size_t>(random.below(reach))];
        recipe.parameters[parameter.name] = choice;
        if (choice == parameter.usual) recipe.parameters.erase(parameter.name);
    }
}

Explorer::Explorer(WorkerPool& pool, const Observer& observer, std::uint64_t seed)
    : pool_(pool), observer_(observer), problem_(observer.problem()), seed_(seed) {
    for (const Family& family : problem_.families())
        families_.insert(families_.end(), static_cast<std::size_t>(family.weight), &family);
    for (const InputSize& size : problem_.manifest().stress_sizes) {
        if (size.volume() <= largest_explored_volume || sizes_.empty()) sizes_.push_back(size);
    }
}

Recipe Explorer::fresh_recipe(Random& random) const {
    Recipe recipe{families_.empty() ? problem_.families().front().name
                                    : random.pick(families_)->name};
    if (const Family* styled = styled_family_of(problem_); styled != nullptr && random.chance(35))
        restyle(recipe, *styled, 2 * styled->parameters.size(), random);
    if (!sizes_.empty()) recipe.size = random.pick(sizes_);
    recipe.up_to_size = recipe.size && random.chance(60);
    recipe.cases = 1;
    if (const Packing* packing = problem_.packing();
        packing != nullptr && recipe.size && random.chance(40))
        recipe.cases =
            std::clamp(packing->most_cases(*recipe.size), 1,
                       static_cast<int>(std::max<std::int64_t>(200 / recipe.size->volume(), 2)));
    recipe.seed = random.bits() >> 32U;
    return recipe;
}

/// The same kind of input again, or a larger one, so that what is rare may be kept as it grows.
Recipe Explorer::varied_recipe(Recipe recipe, Random& random) const {
    recipe.changes.clear();
    recipe.seed = random.bits() >> 32U;
    if (recipe.size && random.chance(50)) {
        recipe.size = random.pick(sizes_);
        recipe.cases = 1;
    }
    if (recipe.size && recipe.size->values.size() == 1 && !constants_.empty() &&
        random.chance(25)) {
        const std::int64_t size = random.pick(constants_) + random.between(0, 1);
        if (size > 0 && size <= std::int64_t{longest_explored}) {
            recipe = {recipe.family,    InputSize{static_cast<int>(size)}, false, 1, recipe.seed,
                      recipe.parameters};
        }
    }
    if (const Family* styled = styled_family_of(problem_);
        styled != nullptr && recipe.family == styled->name)
        restyle(recipe, *styled, 1, random);
    return recipe;
}

std::optional<Find> Explorer::mutate(const Kept& parent, Random& random) const {
    constexpr int most_tries = 16;
    Recipe recipe = parent.recipe;
    std::string input = parent.input;
    int wanted = random.pick(std::array{1, 1, 1, 2, 2, 4});
    for (int tries = 0; tries < most_tries && wanted > 0; ++tries) {
        Change change{static_cast<std::uint32_t>(random.below(10'000))};
        if (!constants_.empty() && random.chance(20)) change.value = random.pick(constants_);
        if (std::optional<std::string> next = changed(problem_, input, change)) {
            input = std::move(*next);
            recipe.changes.push_back(change);
            --wanted;
        }
    }
    if (input == parent.input || inputs_.contains(input)) return std::nullopt;
    return observer_.observe(std::move(recipe), longest_explored, std::move(input));
}

/// As running totals. What few inputs have done promises most, and a short input is the likelier
/// to keep it when it is changed.
std::vector<double> Explorer::promise_of_each() const {
    std::vector<double> totals;
    for (const Kept& one : kept_) {
        double rarity = 0;
        for (const std::int64_t feature : one.own_features)
            rarity = std::max(rarity, 1 / std::sqrt(static_cast<double>(times_seen_.at(feature))));
        totals.push_back((totals.empty() ? 0 : totals.back()) +
                         rarity / (1 + static_cast<double>(one.input.size()) / 100));
    }
    return totals;
}

bool Explorer::absorb(const Find& find) {
    constexpr std::size_t most_constants = 200;
    std::vector<std::int64_t> own;
    for (const std::int64_t feature : find.features) {
        if (++times_seen_[feature] == 1) own.push_back(feature);
    }
    for (const std::int64_t constant : find.constants) {
        if (constants_.size() < most_constants) constants_.insert(constant);
    }
    if (const std::optional<double> value = leading_number(find.answer.value_or(""))) {
        const auto [least, most] = extremes_.value_or(std::pair(*value, *value));
        extremes_ = {std::min(least, *value), std::max(most, *value)};
        // Each record counts as a rare feature of its own.
        if (*value < least || *value > most) {
            const std::int64_t record =
                protocol::feature_of(protocol::FeatureKind::record, 0, 0) + std::ssize(kept_);
            times_seen_[record] = 4;
            own.push_back(record);
        }
    }
    if (own.empty()) return false;
    kept_.push_back({find.recipe, find.input, std::move(own)});
    return true;
}

std::vector<Explorer::Tried> Explorer::step(std::size_t count) {
    const std::vector<double> totals = promise_of_each();
    std::vector<std::optional<Find>> finds(count);
    pool_.share(count, [&](Runner&, std::size_t i) {
        Random random(derive_seed(seed_, drawn_ + i));
        if (kept_.empty() || random.chance(25)) {
            finds[i] = observer_.observe(fresh_recipe(random), longest_explored);
            return;
        }
        const double ticket =
            totals.back() * static_cast<double>(random.below(1 << 20)) / (1 << 20);
        const Kept& parent = kept_[static_cast<std::size_t>(
            std::ranges::lower_bound(totals, ticket) - totals.begin())];
        finds[i] = problem_.anatomy() == nullptr || parent.recipe.changes.size() >= most_changes ||
                           random.chance(15)
                       ? observer_.observe(varied_recipe(parent.recipe, random), longest_explored)
                       : mutate(parent, random);
    });
    drawn_ += count;
    std::vector<Tried> tried;
    for (std::optional<Find>& find : finds) {
        if (!find || !inputs_.insert(find->input).second) continue;
        const bool is_new = absorb(*find);
        tried.push_back({std::move(*find), is_new});
    }
    return tried;
}

}  // namespace cpkit
