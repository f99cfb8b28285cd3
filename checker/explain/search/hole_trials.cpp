#include "checker/explain/search/hole_trials.hpp"

#include "checker/base/text.hpp"

namespace cpkit {
namespace {

using protocol::Formula;
using protocol::unknown_value;

std::optional<std::int64_t> gap_between(std::string_view output, std::string_view answer) {
    const std::vector<std::string_view> printed = split_words(output);
    const std::vector<std::string_view> wanted = split_words(answer);
    const auto [wrong, right] = std::ranges::mismatch(printed, wanted);
    if (wrong == printed.end() && right == wanted.end()) return 0;
    if (wrong == printed.end() || right == wanted.end()) return std::nullopt;
    const std::int64_t gap =
        Formula::apply(parse_integer(*right).value_or(unknown_value), Formula::Sign::minus,
                       parse_integer(*wrong).value_or(unknown_value));
    return gap <= unknown_value ? std::nullopt : std::optional(gap);
}

void mix_into(std::uint64_t& hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x100000001b3U + (hash >> 29U) + 1;
}

/// 0 if it changes nothing; nothing if it cannot be worked out.
std::optional<std::uint64_t> effect_on(const std::vector<HoleTrials::Row>& rows,
                                       const Formula& formula) {
    std::uint64_t effect = 1;
    bool has_changed = false;
    for (const HoleTrials::Row row : rows) {
        const std::int64_t value = formula.of(row[0], row.data() + 1);
        // After a change, the run would not go on as it was seen to.
        if (value <= unknown_value && !has_changed) return std::nullopt;
        has_changed = has_changed || value != row[0];
        mix_into(effect, static_cast<std::uint64_t>(value));
    }
    return has_changed ? effect : 0;
}

/// Fewer, where each takes longer.
int runs_for_a_hole(const Target& target) {
    constexpr double seconds = 0.04;
    double least = seconds;
    for (const Observed* one : target.examples) least = std::min(least, one->run.seconds);
    return static_cast<int>(std::clamp(seconds / std::max(least, 1e-6), 4.0, 400.0));
}

}  // namespace

HoleTrials::HoleTrials(const Site& site, const Site::Hole& hole, const Target& target)
    : site_(site),
      width_(site.terms.size() + 1),
      pieces_(hole.pieces),
      target_(target),
      runs_left_(runs_for_a_hole(target)) {}

HoleTrials::Seen& HoleTrials::seen(std::size_t example) {
    while (seen_.size() <= example) {
        const Observed& on = *target_.examples[seen_.size()];
        Seen& next = seen_.emplace_back(Seen{target_.run(on, {pieces_}).values});
        for (std::size_t at = 0; at + width_ <= next.values.size(); at += width_)
            next.rows.push_back(Row(next.values).subspan(at, width_));
        next.gap = on.is_right ? 0 : gap_between(on.run.output, on.example.answer);
        next.passes[0] = on.is_right;
    }
    return seen_[example];
}

/// A bit for each.
std::uint64_t HoleTrials::changed_terms_in(const Formula& formula) const {
    std::uint64_t terms = 0;
    for (const auto& [sign, number] : std::span(formula.steps).first(formula.size)) {
        if (sign == Formula::Sign::value && number > 0 &&
            site_.terms[static_cast<std::size_t>(number - 1)].is_changed)
            terms |= std::uint64_t{1} << number;
    }
    return terms;
}

HoleTrials::Result HoleTrials::judge(const Formula& formula) {
    const std::uint64_t changed_terms = changed_terms_in(formula);
    Result result;
    for (; result.passed < target_.examples.size(); ++result.passed) {
        Seen& one = seen(result.passed);
        std::optional<std::uint64_t> effect = effect_on(one.rows, formula);
        if (!effect) break;
        // Those terms may have other values once the formula has had an effect.
        if (*effect != 0 && one.rows.size() > 1) mix_into(*effect, changed_terms);
        auto known = one.passes.find(*effect);
        if (known == one.passes.end()) {
            // One that has come so far is worth its runs.
            constexpr std::size_t promising = 4;
            if (runs_left_ <= 0 && result.passed < promising) break;
            --runs_left_;
            const Observed& on = *target_.examples[result.passed];
            const bool passes =
                is_right(target_.problem, on.example, target_.run(on, {pieces_, formula}));
            known = one.passes.emplace(*effect, passes).first;
        }
        if (!known->second) break;
        mix_into(result.effect, *effect);
    }
    return result;
}

bool HoleTrials::is_aimed(const Formula& formula) {
    constexpr std::size_t few = 4;
    bool adds_up = true;
    bool starts_right = true;
    for (std::size_t i = 0; i < std::min(few, target_.examples.size()); ++i) {
        const Seen& one = seen(i);
        if (!one.gap) return false;
        std::int64_t sum = 0;
        std::int64_t first = 0;
        for (const Row row : one.rows) {
            const std::int64_t change =
                Formula::apply(formula.of(row[0], row.data() + 1), Formula::Sign::minus, row[0]);
            sum = Formula::apply(sum, Formula::Sign::plus, change);
            if (sum <= unknown_value) return false;
            if (first == 0) first = change;
        }
        adds_up = adds_up && sum == one.gap;
        starts_right = starts_right && first == one.gap;
        if (!adds_up && !starts_right) return false;
    }
    return true;
}

std::optional<std::int64_t> HoleTrials::solve() {
    using enum Formula::Sign;
    const Seen& first = seen(0);
    if (first.rows.empty() || !first.gap) return std::nullopt;
    const std::int64_t own = first.rows[0][0];
    const Observed& on = *target_.examples[0];
    const Formula one_more{{{{value, 0}, {constant, 1}, {plus, 0}}}, 3};
    const std::optional<std::int64_t> gap =
        gap_between(target_.run(on, {pieces_, one_more}).output, on.example.answer);
    const std::int64_t slope = Formula::apply(*first.gap, minus, gap.value_or(unknown_value));
    if (Formula::apply(*first.gap, remainder, slope) != 0) return std::nullopt;
    const std::int64_t solved = Formula::apply(own, plus, *first.gap / slope);
    return solved <= unknown_value ? std::nullopt : std::optional(solved);
}

}  // namespace cpkit
