#pragma once

#include <set>
#include <unordered_map>
#include <unordered_set>

#include "checker/base/random.hpp"
#include "checker/stress/guided/observer.hpp"

namespace cpkit {

/// Mutates small inputs, and keeps those that make the programs do something new. What it tries
/// depends on its seed, and not on the clock or the number of workers.
class Explorer {
  public:
    struct Tried {
        Find find;
        bool is_new;
    };

    /// Both must outlive it.
    Explorer(WorkerPool& pool, const Observer& observer, std::uint64_t seed);

    /// Tries about so many more. None has been tried before.
    std::vector<Tried> step(std::size_t count);

  private:
    struct Kept {
        Recipe recipe;
        std::string input;
        std::vector<std::int64_t> own_features;  ///< Those that it was first to have.
    };

    std::vector<double> promise_of_each() const;
    Recipe fresh_recipe(Random& random) const;
    Recipe varied_recipe(Recipe recipe, Random& random) const;
    std::optional<Find> mutate(const Kept& parent, Random& random) const;
    bool absorb(const Find& find);

    WorkerPool& pool_;
    const Observer& observer_;
    const Problem& problem_;
    std::uint64_t seed_;
    std::uint64_t drawn_ = 0;
    std::vector<const Family*> families_;  ///< Each as often as its weight.
    std::vector<InputSize> sizes_;
    std::vector<Kept> kept_;
    std::unordered_map<std::int64_t, std::int64_t> times_seen_;  ///< By feature.
    std::unordered_set<std::string> inputs_;
    std::set<std::int64_t> constants_;
    std::optional<std::pair<double, double>> extremes_;  ///< Of the answers.
};

/// Null if the problem has none whose parameters are styles.
const Family* styled_family_of(const Problem& problem);
/// Draws about so many of them anew.
void restyle(Recipe& recipe, const Family& family, std::size_t count, Random& random);

}  // namespace cpkit
