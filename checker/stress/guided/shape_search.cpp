#include "checker/stress/guided/shape_search.hpp"

#include "checker/problem/spec_plan.hpp"

namespace cpkit {
namespace {

constexpr std::size_t longest_shape = 60'000;
constexpr std::size_t leaders_of_an_aim = 5;

}  // namespace

ShapeSearch::ShapeSearch(WorkerPool& pool, const Observer& observer, std::uint64_t seed)
    : pool_(pool),
      observer_(observer),
      styled_(styled_family_of(observer.problem())),
      random_(seed) {
    // Large enough for n * n to stand out from n, and small enough to be tried many times.
    constexpr std::int64_t middling = 200;
    for (const InputSize& size : observer.problem().manifest().stress_sizes) {
        if (size.volume() <= middling) base_.size = size;
    }
    base_.cases = 1;
}

std::vector<Recipe> ShapeSearch::usual_recipes() const {
    std::vector<Recipe> recipes;
    for (const PlannedTest& test : observer_.problem().manifest().tests) {
        if (!test.recipe.at_limits || test.recipe.parameters.contains(subtask_parameter)) continue;
        Recipe& recipe = recipes.emplace_back(base_);
        recipe.family = test.recipe.family;
        recipe.parameters = test.recipe.parameters;
    }
    for (const Parameter& parameter : styled_->parameters) {
        if (parameter.name != format::graph_knob) continue;
        for (const std::string& choice : parameter.choices) {
            Recipe& recipe = recipes.emplace_back(base_);
            recipe.family = styled_->name;
            recipe.parameters = {{parameter.name, choice}};
        }
    }
    return recipes;
}

Recipe ShapeSearch::next_recipe(Random& random) const {
    Recipe recipe = base_;
    std::size_t changes = 2 * styled_->parameters.size();
    if (!leaders_.empty() && random.chance(70)) {
        const auto costly = leaders_.find({Aim::cost, ""});
        const std::vector<Leader>& leaders = costly != leaders_.end() && random.chance(50)
                                                 ? costly->second
                                                 : random.pick(leaders_).second;
        const Recipe& parent =
            leaders[random.chance(50) ? 0 : random.bits() % leaders.size()].recipe;
        if (parent.family == styled_->name) {
            recipe = parent;
            changes = random.chance(60) ? 1 : 2;
        }
    }
    restyle(recipe, *styled_, changes, random);
    recipe.seed = random.bits() >> 32U;
    return recipe;
}

void ShapeSearch::rank(Aim aim, const std::string& kind, double score, const Recipe& recipe) {
    std::vector<Leader>& leaders = leaders_[{aim, kind}];
    const auto same = std::ranges::find_if(leaders, [&](const Leader& one) {
        return one.recipe.family == recipe.family && one.recipe.parameters == recipe.parameters;
    });
    if (same != leaders.end() && same->score >= score) return;
    if (same != leaders.end()) leaders.erase(same);
    leaders.insert(std::ranges::upper_bound(leaders, score, std::greater(), &Leader::score),
                   {score, recipe});
    if (leaders.size() > leaders_of_an_aim) leaders.pop_back();
}

std::vector<Find> ShapeSearch::step(std::size_t count) {
    if (styled_ == nullptr) return {};
    std::vector<Recipe> recipes =
        std::exchange(has_begun_, true) ? std::vector<Recipe>{} : usual_recipes();
    while (recipes.size() < count) recipes.push_back(next_recipe(random_));
    std::vector<std::optional<Find>> seen(recipes.size());
    pool_.share(recipes.size(), [&](Runner&, std::size_t i) {
        seen[i] = observer_.observe(recipes[i], longest_shape);
    });
    std::vector<Find> finds;
    for (std::optional<Find>& find : seen) {
        if (!find) continue;
        const Recipe& recipe = find->recipe;
        // Of those that are cut short, the first is as good as any.
        if (observer_.counts_steps())
            rank(Aim::cost, "", find->is_cut_short ? 1e18 : static_cast<double>(find->steps),
                 recipe);
        if (const std::optional<double> value = leading_number(find->answer.value_or(""))) {
            rank(Aim::highest_answer, "", *value, recipe);
            if (*value < -1) rank(Aim::lowest_answer, "", -*value, recipe);
        }
        // A plain input with a rare answer would be no test of anything.
        if (find->answer)
            rank(Aim::kind_of_answer, observer_.kind_of(*find->answer),
                 static_cast<double>(find->input.size()), recipe);
        finds.push_back(std::move(*find));
    }
    return finds;
}

std::vector<ShapeSearch::Shape> ShapeSearch::best() const {
    std::vector<Shape> shapes;
    for (std::size_t place = 0; place < leaders_of_an_aim; ++place) {
        for (const auto& [aim, leaders] : leaders_) {
            if (place >= leaders.size()) continue;
            Recipe recipe = leaders[place].recipe;
            recipe.size.reset();
            recipe.cases.reset();
            recipe.at_limits = true;
            shapes.push_back({aim.first, aim.second, std::move(recipe)});
        }
    }
    return shapes;
}

}  // namespace cpkit
