#include "checker/package/programs/doubts.hpp"

#include "checker/base/text.hpp"
#include "checker/standalone/tokens.hpp"

namespace cpkit {
namespace {

/// 1 for each "yes", and 0 for each line that says that there is no solution.
std::string refusals_in(std::string_view text) {
    std::string found;
    for (const std::string& line : filled_lines(to_lower(text))) {
        if (line == "yes" || line == "possible") found += '1';
        if (line == "no" || line == "impossible" || line == "no solution") found += '0';
    }
    return found;
}

}  // namespace

bool differ_by_rounding(std::string_view answer, std::string_view output) {
    static const standalone::TokenRules usual({"case_sensitive", "float_tolerance", "1e-6"});
    return std::ranges::equal(
        split_words(answer), split_words(output),
        [](std::string_view right, std::string_view printed) {
            return right == printed ||
                   (contains(right, ".") && usual.match(std::string(right), std::string(printed)));
        });
}

bool may_be_another_answer(std::string_view answer, std::string_view output) {
    if (trim(output).empty()) return false;
    // A lone -1 refuses too, unless it could as well be a value.
    const bool lone_refusal = (trim(answer) == "-1" && split_words(output).size() > 1) ||
                              (trim(output) == "-1" && split_words(answer).size() > 1);
    return !lone_refusal && refusals_in(answer) == refusals_in(output);
}

}  // namespace cpkit
