#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "checker/base/message.hpp"
#include "checker/base/seeds.hpp"
#include "checker/problem/input_size.hpp"

namespace cpkit {

/// One mutation of an input.
struct Change {
    std::uint32_t seed;
    std::optional<std::int64_t> value{};  ///< For some number of the input to take, or come near.
};

/// Such as "17,4=1000". Throws UsageError.
std::vector<Change> read_changes(std::string_view text);

/// Everything that decides a generated input's bytes.
struct Recipe {
    std::string family = "random";
    std::optional<InputSize> size{};  ///< The family's own choice, if none is given.
    bool up_to_size = false;          ///< Each case draws its own size, at most `size`.
    std::optional<int> cases{};
    std::uint64_t seed = 1;
    std::map<std::string, std::string> parameters{};
    bool at_limits = false;         ///< In place of a size, for a problem with a spec.
    std::vector<Change> changes{};  ///< Made in turn to what the family gives.

    /// A parameter's value, once check_parameters has passed it.
    std::optional<int> number(const std::string& parameter) const;
    /// The options with which `gen` follows it.
    std::vector<std::string> as_arguments() const;
};

/// Something about a family's inputs that a recipe may fix.
struct Parameter {
    std::string name;
    Message about;
    std::optional<std::pair<int, int>> range{};  ///< Without one, any text will do.
    std::string usual{};                         ///< Empty where each case draws its own.
    std::vector<std::string> choices{};          ///< If there are any, it must be one of them.
};

/// A kind of input that a problem can generate.
struct Family {
    std::string name;
    Message about;
    InputSize smallest{};
    /// Its share of a stress test's inputs. With 0 it is used only when asked for.
    int weight = 1;
    /// A plain shape whose difficulty grows with its size, so worth trying while shrinking.
    bool scales = false;
    std::vector<Parameter> parameters{};
    /// Higher for families with larger values, on which a brute force may be slower.
    int value_rank = 0;
};

/// The `name` of each, with commas between.
template <typename Item>
std::string listed_names(const std::vector<Item>& items) {
    std::string names;
    for (const Item& item : items) names += (names.empty() ? "" : ", ") + item.name;
    return names;
}

/// The family's position in the list. Throws UsageError, naming them all, if there is none.
std::size_t family_index(const std::vector<Family>& families, std::string_view name);

/// Throws UsageError if the recipe sets a parameter that the family lacks, or sets it out of range.
void check_parameters(const Family& family, const Recipe& recipe);

/// The `family` member of each of a generator's makers.
template <typename Maker>
std::vector<Family> families_of(const std::vector<Maker>& makers) {
    std::vector<Family> families;
    families.reserve(makers.size());
    for (const Maker& maker : makers) families.push_back(maker.family);
    return families;
}

}  // namespace cpkit
