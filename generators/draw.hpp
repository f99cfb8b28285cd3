#pragma once

#include <string>

#include "checker/problem/recipe.hpp"
#include "generators/random.hpp"
#include "problems/common/grid.hpp"

namespace cpkit {

/// What a family is given to make one case.
struct Draw {
    Random& random;
    Size size;
    int position;  ///< Counts the file's cases from 0.
    const Recipe& recipe;

    /// The recipe's value for a parameter, or else `drawn`.
    int parameter(const std::string& name, int drawn) const {
        return recipe.number(name).value_or(drawn);
    }
};

}  // namespace cpkit
