// What a random walk would like where each name has a style of its own.

#include "checker/spec/generate/random_walk.hpp"

namespace cpkit::format {
namespace {

/// Exact below 2^64.
bool is_prime(Number number) {
    constexpr std::array<Number, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    const auto times = [&](Number a, Number b) {
        return static_cast<Number>(static_cast<__uint128_t>(a) * static_cast<__uint128_t>(b) %
                                   static_cast<__uint128_t>(number));
    };
    return number > 1 && std::ranges::all_of(bases, [&](Number base) {
               if (number % base == 0) return number == base;
               Number odd = number - 1;
               while (odd % 2 == 0) odd /= 2;
               Number power = 1;
               for (Number rest = odd; rest > 0; rest /= 2, base = times(base, base))
                   power = rest % 2 == 1 ? times(power, base) : power;
               for (; odd < number - 1 && power != 1 && power != number - 1; odd *= 2) {
                   power = times(power, power);
                   if (power == 1) return false;
               }
               return odd < number - 1;
           });
}

Number prime_up_to(Number most) {
    most = std::min<Number>(most, std::numeric_limits<std::int64_t>::max());
    while (most > 2 && !is_prime(most)) --most;
    return most;
}

/// Each factor in turn adds most divisors for its size.
Number smooth_up_to(Number most) {
    Number value = 1;
    for (const int factor : {2,  3, 2,  5, 2,  3, 7,  2, 11, 13, 2,  3,  5, 17,
                             19, 2, 23, 7, 29, 3, 31, 2, 37, 41, 43, 47, 2, 2}) {
        if (value <= most / factor) value *= factor;
    }
    return value;
}

/// From 0 to 1, in parts of `count`: how high the value at that place stands.
std::optional<Number> height_of(Style style, Number place, Number count) {
    const Number from_an_end = 2 * std::min(place, count - 1 - place);
    if (style == Style::rising) return place;
    if (style == Style::falling) return count - 1 - place;
    if (style == Style::hill) return from_an_end;
    if (style == Style::valley) return count - 1 - from_an_end;
    if (style == Style::zigzag) return place % 2 == 0 ? place / 2 : count - 1 - place / 2;
    return std::nullopt;
}

}  // namespace

Distribution Distribution::of(Style style, Number unit, Random& random) {
    using enum Kind;
    Distribution made{
        .echo_percent = 100, .stride = random.between(2, 4), .favourite = random.bits()};
    if (style == Style::lowest || style == Style::low) made.kind = lowest;
    if (style == Style::highest || style == Style::high) made.kind = highest;
    if (style == Style::ends) made.kind = ends;
    if (style == Style::magnitudes) made.kind = by_magnitude;
    if (style == Style::powers) made.kind = notable;
    if (style == Style::small) made.reach = random.between(2, 9) * unit;
    if (style == Style::medium) made.reach = random.pick(std::array{30, 100, 1000}) * unit;
    if (style == Style::rising || style == Style::counting) made.drift = 1;
    if (style == Style::falling) made.drift = -1;
    if (style == Style::counting) made.reach = unit;
    if (style == Style::equal) made.stride = 1;
    if (style == Style::few || style == Style::equal) made.echo = Echo::few;
    if (style == Style::periodic) made.echo = Echo::period;
    if (style == Style::palindrome) made.echo = Echo::mirror;
    if (style == Style::copy) made.echo = Echo::other;
    if (style == Style::skewed) made.favourite_percent = random.pick(std::array{70, 90, 98});
    return made;
}

Style RandomWalk::style_of(Id name) const {
    const auto chosen = request_.styles.of_names.find(name);
    if (chosen != request_.styles.of_names.end()) return chosen->second;
    return steering_.names[name].is_size ? Style::highest : Style::any;
}

/// `most` is what the request would give it.
Number RandomWalk::styled_size(Id name, Interval allowed, Number most) {
    const Style style = style_of(name);
    if (style == Style::lowest) return allowed.lo;
    if (style == Style::middle) return allowed.nearest(most / 2);
    if (style == Style::any) return draw_within(random_, {allowed.lo, std::max(most, allowed.lo)});
    Number root = 1;
    while ((root + 1) * (root + 1) <= most) ++root;
    return style == Style::low ? allowed.nearest(root) : most;
}

/// A value of `whole`, where a style says more than a distribution can; else `absent`.
Number RandomWalk::styled_within(Id name, Interval whole, Interval allowed) {
    const Style style = style_of(name);
    const Id loop = loop_of(name);
    const Number count = loop == 0 ? 1 : values_.use_in_hand(loop).size();
    const Number place = loop == 0 ? 0 : narrowing_.index_in(loop) - 1;
    const Number near = std::clamp<Number>(allowed.width() / 50, 1, 1000);
    if (const std::optional<Number> height = height_of(style, place, count)) {
        const Number step = whole.width() / count;
        return whole.lo + *height * step + *height * (whole.width() % count) / count +
               draw_within(random_, {0, std::max<Number>(step - 1, 0)});
    }
    // A list has a few of these, since each takes long to find.
    std::vector<Number>& kept = states_[name].kept_values;
    const auto one_of_few = [&](const auto& make) {
        constexpr std::size_t few = 64;
        return kept.size() < few ? kept.emplace_back(make()) : random_.pick(kept);
    };
    switch (style) {
        case Style::low:
            return allowed.lo + draw_within(random_, {0, near});
        case Style::high:
            return allowed.hi - draw_within(random_, {0, near});
        case Style::middle:
            return allowed.lo + allowed.width() / 2 + draw_within(random_, {-1, 1});
        case Style::counting:
            return whole.nearest(0) + place % (whole.hi - whole.nearest(0) + 1);
        case Style::one_off: {
            const std::uint64_t bits = states_[name].distribution.favourite;
            const std::array<Number, 4> places{0, count - 1, count / 2, Number{bits >> 8U} % count};
            const bool is_other = place == places.at(bits % 4);
            return whole.nearest(0) + (is_other == (bits / 4 % 4 != 0) ? 1 : 0);
        }
        case Style::prime:
            return one_of_few(
                [&] { return prime_up_to(kept.empty() ? allowed.hi : kept.back() - 1); });
        case Style::smooth:
            return one_of_few(
                [&] { return smooth_up_to(allowed.hi / (1 + std::ssize(kept) % 4)); });
        default:
            return absent;
    }
}

Number RandomWalk::styled_value(Id name, Interval allowed) {
    const std::vector<Number>& choices = steering_.names[name].choices;
    if (choices.empty()) {
        const Number value = styled_within(name, narrowing_.ranges[name], allowed);
        return value == absent ? absent : allowed.nearest(value);
    }
    const Interval places{0, static_cast<Number>(choices.size()) - 1};
    const Number place = styled_within(name, places, places);
    if (place == absent) return absent;
    const Number value = choices[static_cast<std::size_t>(places.nearest(place))];
    return allowed.has(value) ? value : absent;
}

}  // namespace cpkit::format
