#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

#include "checker/base/seeds.hpp"

namespace cpkit {

/// SplitMix64, with its own distributions: the standard library's differ between vendors.
/// Make one draw in an expression, since compilers order a call's arguments differently.
class Random {
  public:
    explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

    std::uint64_t bits() { return scramble(state_ += golden_step); }

    /// From 0 to bound - 1. The bias is under bound / 2^32.
    int below(int bound) {
        return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }
    /// Both ends included.
    int between(int least, int most) { return least + below(most - least + 1); }
    bool chance(int percent) { return below(100) < percent; }

    template <typename Items>
    auto pick(const Items& items) {
        return *std::next(std::begin(items), below(static_cast<int>(std::size(items))));
    }

    template <typename Items>
    void shuffle(Items& items) {
        for (auto last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            std::swap(*std::next(std::begin(items), last),
                      *std::next(std::begin(items), below(last + 1)));
        }
    }

  private:
    std::uint64_t state_;
};

}  // namespace cpkit
