#pragma once

#include <cstdint>

namespace cpkit {

/// SplitMix64's finaliser: every bit of the result depends on every bit given.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

inline constexpr std::uint64_t golden_step = 0x9E3779B97F4A7C15U;

/// An unrelated seed for each `index`, so that neighbouring seeds share no inputs.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
    return scramble(scramble(seed) + (index + 1) * golden_step);
}

}  // namespace cpkit
