#include "checker/problem/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"

namespace cpkit {

std::optional<int> Recipe::number(const std::string& parameter) const {
    const auto given = parameters.find(parameter);
    if (given == parameters.end()) return std::nullopt;
    return static_cast<int>(parse_integer(given->second).value_or(0));
}

std::vector<std::string> Recipe::as_arguments() const {
    std::vector<std::string> words{"--family", family};
    if (size) words.insert(words.end(), {up_to_size ? "--up-to" : "--size", to_text(*size)});
    if (at_limits) words.emplace_back("--max");
    if (cases) words.insert(words.end(), {"--cases", std::to_string(*cases)});
    for (const auto& [name, value] : parameters) {
        words.insert(words.end(), {"--with", fmt::format("{}={}", name, value)});
    }
    words.insert(words.end(), {"--seed", std::to_string(seed)});
    std::vector<std::string> steps;
    for (const auto& [change, value] : changes)
        steps.push_back(value ? fmt::format("{}={}", change, *value) : std::to_string(change));
    if (!steps.empty()) words.insert(words.end(), {"--mutate", join(steps, ",")});
    return words;
}

std::vector<Change> read_changes(std::string_view text) {
    std::vector<Change> changes;
    const std::string spaced = replace_all(text, ",", " ");
    for (const std::string_view step : split_words(spaced)) {
        const std::size_t sign = std::min(step.find('='), step.size());
        const std::int64_t seed = parse_integer(step.substr(0, sign)).value_or(-1);
        const auto value = sign < step.size() ? parse_integer(step.substr(sign + 1)) : std::nullopt;
        if (!std::in_range<std::uint32_t>(seed) || (sign < step.size() && !value))
            throw UsageError(tr("--mutate takes steps such as 17,4=1000, not {}.", excerpt(step)));
        changes.push_back({static_cast<std::uint32_t>(seed), value});
    }
    return changes;
}

std::size_t family_index(const std::vector<Family>& families, std::string_view name) {
    const auto found = std::ranges::find(families, name, &Family::name);
    if (found != families.end()) return static_cast<std::size_t>(found - families.begin());
    throw UsageError(
        tr("there is no family \"{}\". Choose from: {}.", name, listed_names(families)));
}

void check_parameters(const Family& family, const Recipe& recipe) {
    for (const auto& [name, value] : recipe.parameters) {
        const auto known = std::ranges::find(family.parameters, name, &Parameter::name);
        if (known == family.parameters.end()) {
            throw UsageError(
                tr("the family {} has no parameter {}. It has: {}.", family.name, excerpt(name),
                   family.parameters.empty() ? tr("none")
                                             : verbatim(listed_names(family.parameters))));
        }
        if (!known->choices.empty() && std::ranges::count(known->choices, value) == 0)
            throw UsageError(tr("{} cannot be {}. Choose from: {}.", name, excerpt(value),
                                join(known->choices, ", ")));
        const auto& range = known->range;
        const auto number = parse_integer(value);
        if (range && (!number || *number < range->first || *number > range->second)) {
            throw UsageError(tr("{} takes a whole number from {} to {}, not {}.", name,
                                range->first, range->second, excerpt(value)));
        }
    }
}

}  // namespace cpkit
