#pragma once

#include <set>

#include "checker/stress/guided/explorer.hpp"

namespace cpkit {

/// Looks, at a middling size, for the recipes that are worth following at the limits: those that
/// cost most steps, give the most extreme answers, or give each kind of answer.
class ShapeSearch {
  public:
    enum class Aim { cost, highest_answer, lowest_answer, kind_of_answer };
    struct Shape {
        Aim aim;
        std::string kind;  ///< Of answer, where that is the aim.
        Recipe recipe;     ///< At the limits.
    };

    /// Both must outlive it. It finds nothing unless a spec makes the problem's inputs.
    ShapeSearch(WorkerPool& pool, const Observer& observer, std::uint64_t seed);

    /// Tries the usual shapes the first time, and later about so many changes to the best.
    std::vector<Find> step(std::size_t count);
    /// The best few for each aim. Each aim's first comes before any aim's second.
    std::vector<Shape> best() const;

  private:
    struct Leader {
        double score;
        Recipe recipe;
    };

    std::vector<Recipe> usual_recipes() const;
    Recipe next_recipe(Random& random) const;
    void rank(Aim aim, const std::string& kind, double score, const Recipe& recipe);

    WorkerPool& pool_;
    const Observer& observer_;
    const Family* styled_;
    Recipe base_;
    Random random_;
    bool has_begun_ = false;
    std::map<std::pair<Aim, std::string>, std::vector<Leader>> leaders_;
};

}  // namespace cpkit
