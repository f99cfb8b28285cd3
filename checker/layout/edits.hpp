#pragma once

#include <functional>

#include "checker/layout/draft.hpp"

namespace cpkit::layout {

using Edit = std::function<void(Draft&)>;

/// Ways to remove elements together with their counts, boldest first. With `validated`, also some
/// that only a validator could vouch for. The input must outlive the edits.
std::vector<Edit> removals(const Anatomy& input, bool validated);

/// Ways to make numbers smaller and letters plainer, boldest first.
std::vector<Edit> lowerings(const Anatomy& input, const Habits& habits, bool validated);

/// Swaps and redraws some values, keeping the shape. `seed` decides how.
void scramble_values(const Anatomy& input, const Habits& habits, std::uint64_t seed, Draft& draft);

}  // namespace cpkit::layout
