#include "checker/suite/cover.hpp"

#include <algorithm>
#include <cmath>

namespace cpkit {

std::vector<std::size_t> cover(const std::vector<Goal>& goals, std::size_t candidates,
                               const std::vector<std::size_t>& given, std::size_t most) {
    constexpr double worth_of_another = 0.25;
    std::vector<bool> is_taken(candidates);
    for (const std::size_t one : given) is_taken[one] = true;
    std::vector<std::size_t> chosen;
    while (chosen.size() < most && candidates > 0) {
        std::vector<double> gains(candidates);
        for (const Goal& goal : goals) {
            const auto met =
                std::ranges::count_if(goal.met_by, [&](std::size_t one) { return is_taken[one]; });
            if (met >= goal.wanted) continue;
            const double gain = goal.weight * std::pow(worth_of_another, met);
            for (const std::size_t one : goal.met_by) gains[one] += is_taken[one] ? 0 : gain;
        }
        const auto best = std::ranges::max_element(gains);
        if (*best == 0) break;
        chosen.push_back(static_cast<std::size_t>(best - gains.begin()));
        is_taken[chosen.back()] = true;
    }
    return chosen;
}

}  // namespace cpkit
