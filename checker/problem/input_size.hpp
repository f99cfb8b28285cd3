#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cpkit {

/// A value for each of the parameters that Problem::size_parameters() names, in that order.
struct InputSize {
    InputSize() = default;
    InputSize(std::initializer_list<int> given) : values(given) {}

    std::vector<int> values;

    /// Their product; 0 if there are none.
    std::int64_t volume() const;
    /// Whether no value is below the other's.
    bool holds(const InputSize& other) const;
};

/// "8x12".
std::string to_text(const InputSize& size);
std::optional<InputSize> parse_size(std::string_view text);

}  // namespace cpkit
