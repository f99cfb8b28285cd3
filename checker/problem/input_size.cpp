#include "checker/problem/input_size.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "checker/base/text.hpp"

namespace cpkit {

std::int64_t InputSize::volume() const {
    return std::accumulate(values.begin(), values.end(), std::int64_t{values.empty() ? 0 : 1},
                           std::multiplies{});
}

bool InputSize::holds(const InputSize& other) const {
    return other.values.size() <= values.size() &&
           std::equal(other.values.begin(), other.values.end(), values.begin(), std::less_equal{});
}

std::string to_text(const InputSize& size) {
    return fmt::format("{}", fmt::join(size.values, "x"));
}

std::optional<InputSize> parse_size(std::string_view text) {
    // The two bounds keep the volume within its type.
    constexpr std::size_t most_values = 4;
    const std::string lines = replace_all(replace_all(to_lower(text), "×", "x") + "x", "x", "\n");
    const int largest_value = std::ranges::count(lines, '\n') == 1 ? 1'000'000'000 : 40'000;
    InputSize size;
    for (const std::string_view part : split_lines(lines)) {
        const std::int64_t value = parse_integer(part).value_or(0);
        if (value < 1 || value > largest_value || size.values.size() == most_values)
            return std::nullopt;
        size.values.push_back(static_cast<int>(value));
    }
    return size;
}

}  // namespace cpkit
