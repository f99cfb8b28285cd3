#include "checker/problem/programs/spec_inputs.hpp"

#include <set>

#include "checker/base/text.hpp"
#include "checker/problem/spec_plan.hpp"
#include "checker/spec/generate/generate.hpp"
#include "checker/spec/generate/steering.hpp"
#include "checker/spec/language/declared_reader.hpp"
#include "checker/spec/language/spec.hpp"

namespace cpkit {

constexpr int usual_spec_size = 10;

std::string SpecInputs::generate(const Recipe& recipe) const {
    if (recipe.cases.value_or(1) > 1 && !holds_cases())
        throw UsageError(
            tr("this spec's input is one case. For several, write: t; t times {{ ... }}"));
    format::InputRequest request{shape_of(recipe.family), usual_spec_size, true, recipe.cases,
                                 recipe.seed};
    if (recipe.size)
        request = {request.shape, recipe.size->values.at(0), recipe.up_to_size, request.cases,
                   request.seed};
    if (recipe.at_limits)
        request = {request.shape, std::nullopt, false, request.cases, request.seed};
    if (!holds_cases()) request.cases.reset();
    if (request.shape == format::Shape::styled)
        request.styles = format::styles_from(spec_.format, recipe.parameters);
    try {
        Message shortfall;
        std::string input = format::generate(spec_.format, request, &shortfall);
        const std::lock_guard lock(lock_);
        if (!shortfall.empty()) shortfalls_.insert(shortfall);
        return input;
    } catch (const format::SpecError& error) {
        throw UsageError(tr("{}: {}", spec_.label, error.message));
    }
}

std::int64_t SpecInputs::size_for(const Recipe& recipe) const {
    const std::int64_t asked = recipe.size ? recipe.size->values.at(0) : usual_spec_size;
    const std::vector<Count> counts = counts_in(spec_.format);
    if (counts.empty()) return asked;
    return recipe.at_limits ? counts.front().most : std::min(asked, counts.front().most);
}

Messages SpecInputs::shortfalls() const {
    const std::lock_guard lock(lock_);
    return {shortfalls_.begin(), shortfalls_.end()};
}

int SpecInputs::most_cases(const InputSize& size) const {
    const format::Steering& steering = *spec_.format.steering;
    const format::Number each = size.volume();
    format::Number most = std::min<format::Number>(1000, 20'000 / (each * each) + 1);
    if (const format::Id name = format::name_of_cases(spec_.format); name != format::no_id)
        most = std::min(most, steering.ranges[name].hi);
    for (const format::Rule& rule : spec_.format.rules->rules) {
        const std::vector<format::Id>& sides =
            steering.tables.expressions[rule.operands[0]].operands;
        if (sides.size() != 2 || !steering.terms.contains(sides[0])) continue;
        const format::Number limit = steering.tables.constant_value(sides[1]).value_or(0);
        most = std::min(most, limit / std::max<format::Number>(
                                          steering.terms.at(sides[0]).nearest(64 * each), 1));
    }
    return static_cast<int>(std::max<format::Number>(most, 1));
}

std::vector<std::string> SpecInputs::split(std::string_view input) const {
    format::SplitInput lines;
    const std::optional<format::Match> match = format::match_declared(spec_.format, input, lines);
    if (!match || match->blocks[0].turns() < 2) return {std::string(input)};
    const std::vector<std::size_t>& starts = match->blocks[0].starts;
    std::vector<std::string> cases;
    for (std::size_t turn = 0; turn + 1 < starts.size(); ++turn) {
        std::string& one = cases.emplace_back(starts[0] > 0 ? "1\n" : "");
        for (std::size_t line = starts[turn]; line < starts[turn + 1]; ++line)
            one += cpkit::join(lines[line], " ") + "\n";
        if (!cases_->closing.empty()) one += cpkit::join(cases_->closing, " ") + "\n";
    }
    return cases;
}

std::string SpecInputs::join(const std::vector<std::string>& inputs) const {
    const bool is_counted = format::name_of_cases(spec_.format) != format::no_id;
    const std::string closing =
        cases_->closing.empty() ? "" : cpkit::join(cases_->closing, " ") + "\n";
    std::string whole = is_counted ? std::to_string(inputs.size()) + "\n" : "";
    for (std::string_view one : inputs) {
        if (is_counted) take_line(one);
        whole.append(one.substr(0, one.size() - closing.size()));
    }
    whole += closing;
    if (format::SplitInput unused; !spec_.format.steering->terms.empty() &&
                                   !format::match_declared(spec_.format, whole, unused))
        throw SkippedInput(SkippedInput::Why::invalid,
                           tr("these cases together pass the bound on a sum."), whole);
    return whole;
}

const std::vector<std::vector<std::string>>& SpecInputs::listed() const {
    std::call_once(once_, [this] {
        constexpr int furthest = 12;
        std::set<std::string> known;
        for (int reach = 1; reach <= furthest; ++reach) {
            std::optional<std::vector<std::string>> all = format::list_inputs(spec_.format, reach);
            if (!all) break;
            std::erase_if(*all,
                          [&](const std::string& input) { return !known.insert(input).second; });
            std::ranges::stable_sort(*all, {}, &std::string::size);
            listed_.push_back(std::move(*all));
        }
    });
    if (std::ranges::all_of(listed_, &std::vector<std::string>::empty))
        throw UsageError(tr(
            "even the smallest inputs of this spec are too many to list. Leave out --exhaustive."));
    return listed_;
}

Enumeration::Scale SpecInputs::scale() const {
    const std::int64_t affordable = holds_cases() ? 100'000 : 3000;
    const int most = static_cast<int>(listed().size());
    int usual = 1;
    for (std::int64_t total = count(1);
         usual < most && (total == 0 || total + count(usual + 1) <= affordable);)
        total += count(++usual);
    return {Noun("input"),
            Noun("valid input"),
            tr("inputs"),
            Noun("choice"),
            tr("choices"),
            1,
            usual,
            most,
            tr("for each count and value, from the smallest")};
}

std::int64_t SpecInputs::count(int size) const {
    return std::ssize(listed().at(static_cast<std::size_t>(size) - 1));
}

InputStream SpecInputs::all_of_size(int size) const {
    return
        [&all = listed().at(static_cast<std::size_t>(size) - 1), next = std::size_t{0}]() mutable {
            return next < all.size() ? std::optional(all[next++]) : std::nullopt;
        };
}

}  // namespace cpkit
