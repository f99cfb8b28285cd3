#pragma once

#include <algorithm>
#include <vector>

#include "generators/draw.hpp"

namespace cpkit {

/// A family, and how it makes one case.
template <typename Case>
struct Maker {
    Family family;
    Case (*make)(Draw);
    std::optional<Size> usual_size{};  ///< Otherwise each case draws a small one.
    int usual_cases = 1;
};

/// What a problem's statement allows in one file.
struct FileLimits {
    Size largest;
    int least_cells = 2;
    int most_cases = 1;
    int most_cells = largest.cells();
    bool square = false;

    int cases_that_fit(Size size) const { return std::min(most_cases, most_cells / size.cells()); }
    /// Throws UsageError.
    void require_fit(const Family& family, Size size, int cases) const;
    Size draw_size(Random& random, Size least, Size most) const;
};

/// Throws UsageError if the recipe asks for more than the statement allows.
template <typename Case>
std::vector<Case> generate_cases(const Maker<Case>& maker, const FileLimits& limits,
                                 const Recipe& recipe) {
    const Size size =
        recipe.size ? Size::of(*recipe.size) : maker.usual_size.value_or(Size{10, 10});
    const bool varies = recipe.size ? recipe.up_to_size : !maker.usual_size;
    const int cases =
        recipe.cases.value_or(std::clamp(limits.cases_that_fit(size), 1, maker.usual_cases));
    limits.require_fit(maker.family, size, cases);
    check_parameters(maker.family, recipe);

    Random random(recipe.seed);
    std::vector<Case> made;
    made.reserve(static_cast<std::size_t>(cases));
    for (int position = 0; position < cases; ++position) {
        const Size own =
            varies ? limits.draw_size(random, Size::of(maker.family.smallest), size) : size;
        made.push_back(maker.make({random, own, position, recipe}));
    }
    return made;
}

}  // namespace cpkit
