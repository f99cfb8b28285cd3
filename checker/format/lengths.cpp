#include "checker/format/lengths.hpp"

#include <algorithm>

namespace cpkit::format {
namespace {

bool is_constant(const std::vector<Measured>& seen) {
    return std::all_of(seen.begin(), seen.end(),
                       [&](const Measured& one) { return one.length == seen.front().length; });
}

bool states(const Count& count, const std::vector<Measured>& seen) {
    return std::all_of(seen.begin(), seen.end(), [&](const Measured& one) {
        const std::int64_t scaled = one.length - count.offset;
        return scaled % count.scale == 0 &&
               one.sighting.value(count.variable) == scaled / count.scale;
    });
}

}  // namespace

std::optional<Count> find_count(const std::vector<Measured>& seen,
                                const std::vector<Variable>& candidates) {
    // A length that never varies can match a number by chance, the more easily the shorter it is.
    const std::int64_t evidence = is_constant(seen) ? seen.front().length : 100;
    for (const auto& [scale, offset] : {std::pair{1, 0}, {1, -1}, {1, 1}, {2, 0}, {3, 0}}) {
        if (evidence < (scale == 1 && offset == 0 ? 4 : 10)) break;
        for (const Variable variable : candidates) {
            if (const Count count{variable, scale, offset}; states(count, seen)) return count;
        }
    }
    return std::nullopt;
}

std::vector<Variable> find_hidden_counts(const std::vector<Measured>& seen,
                                         const std::vector<Variable>& candidates) {
    std::vector<Variable> hidden;
    for (const Variable variable : candidates) {
        std::set<std::pair<std::int64_t, std::int64_t>> pairs;
        for (const Measured& one : seen)
            pairs.emplace(one.sighting.value(variable).value_or(0), one.length);
        const bool divides =
            pairs.rbegin()->first > 2 && std::all_of(pairs.begin(), pairs.end(), [](auto& pair) {
                return pair.first > 0 && pair.second % pair.first == 0;
            });
        const bool rises = pairs.size() >= 3 &&
                           std::adjacent_find(pairs.begin(), pairs.end(), [](auto& a, auto& b) {
                               return a.first == b.first || a.second >= b.second;
                           }) == pairs.end();
        if (divides || rises) hidden.push_back(variable);
    }
    return hidden;
}

Length::Kind uncounted_kind(const std::vector<Measured>& seen, std::int64_t usual_most) {
    const bool in_block = seen.front().sighting.place->block.has_value();
    if (is_constant(seen) && seen.front().length <= usual_most) return Length::Kind::fixed;
    const auto differ_in_block = [](const Measured& a, const Measured& b) {
        return a.sighting.sample == b.sighting.sample &&
               a.sighting.place->block == b.sighting.place->block && a.length != b.length;
    };
    const bool shared =
        in_block && std::adjacent_find(seen.begin(), seen.end(), differ_in_block) == seen.end();
    return shared ? Length::Kind::shared : Length::Kind::free;
}

}  // namespace cpkit::format
