#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "checker/problem/grid.hpp"

namespace cpkit {

/// Everything that decides a generated input's bytes.
struct Recipe {
    std::string family = "random";
    std::optional<Size> size{};  ///< The family's own choice, if none is given.
    bool up_to_size = false;     ///< Each case draws its own size, at most `size`.
    std::optional<int> cases{};
    std::uint64_t seed = 1;
};

/// A kind of input that a problem can generate.
struct Family {
    std::string name;
    std::string about;
    Size smallest{1, 1};
    /// Its share of a stress test's inputs. With 0 it is used only when asked for.
    int weight = 1;
    /// A plain shape whose difficulty grows with its size, so worth trying while shrinking.
    bool scales = false;
};

/// The `family` member of each of a generator's makers.
template <typename Maker>
std::vector<Family> families_of(const std::vector<Maker>& makers) {
    std::vector<Family> families;
    families.reserve(makers.size());
    for (const Maker& maker : makers) families.push_back(maker.family);
    return families;
}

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
