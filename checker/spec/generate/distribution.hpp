#pragma once

#include "checker/base/random.hpp"
#include "checker/spec/generate/generate.hpp"
#include "checker/spec/generate/interval.hpp"

namespace cpkit::format {

Number draw_within(Random& random, Interval range);

/// How one name's values are drawn throughout one list or block.
struct Distribution {
    enum class Kind { even, by_magnitude, notable, ends, lowest, highest, limits };
    enum class Echo { none, few, period, mirror, other };

    /// `unit` is what 1 is for this name.
    static Distribution of(const InputRequest& request, Number unit, Random& random);
    /// As near to the style as a distribution can come.
    static Distribution of(Style style, Number unit, Random& random);

    /// The part of the range that it keeps to, with at least `least` values if there are so many.
    Interval window(Interval range, Number least = 1) const;
    Number number(Interval allowed, Random& random) const;
    /// A position among that many choices. Names with the same `salt` favour the same ones.
    std::size_t choice(std::size_t choices, std::uint64_t salt, Random& random) const;

    Kind kind = Kind::even;
    Number reach = endless;  ///< From the value nearest to 0.
    Number grain = 1;        ///< Decimals are multiples of it, where they can be.
    int drift = 0;
    bool is_consecutive = false;  ///< With a drift, it takes every value in turn.
    /// Whether and how it repeats earlier values.
    Echo echo = Echo::none;
    int echo_percent = 0;
    int stride = 1;
    int palette = 0;  ///< How many of the choices it uses; 0 for all.
    int favourite_percent = 0;
    std::uint64_t favourite = 0;
};

}  // namespace cpkit::format
