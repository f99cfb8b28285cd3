#pragma once

// What a generator starts from: portable random numbers, and the recipe that seeds them.
#include "checker/base/random.hpp"
#include "checker/problem/recipe.hpp"
