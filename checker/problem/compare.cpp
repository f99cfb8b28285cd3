#include "checker/problem/compare.hpp"

#include <fmt/core.h>

#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"

namespace cpkit {

std::optional<Fault> compare_lines(std::string_view answer, std::string_view output) {
    if (answer == output) return std::nullopt;
    for (std::size_t index = 0;; ++index) {
        const std::string_view expected = take_filled_line(answer);
        const std::string_view printed = take_filled_line(output);
        if (expected.empty() && printed.empty()) return std::nullopt;
        if (expected == printed) continue;
        if (expected.empty()) {
            return Fault{fmt::format("extra output after the last answer: {}", excerpt(printed))};
        }
        const bool only_case = index == 0 && trim(answer).empty();
        return Fault{fmt::format("{}expected {}, printed {}",
                                 only_case ? "" : fmt::format("case {}: ", index + 1),
                                 excerpt(expected), printed.empty() ? "nothing" : excerpt(printed)),
                     index};
    }
}

}  // namespace cpkit
