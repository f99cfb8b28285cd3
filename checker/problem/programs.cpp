#include "checker/problem/programs.hpp"

#include "checker/standalone/tokens.hpp"

namespace cpkit {

std::optional<Convention> parse_convention(std::string_view name) {
    if (name == "testlib") return Convention::testlib;
    if (name == "icpc") return Convention::icpc;
    return std::nullopt;
}

std::vector<std::string> Comparison::flags() const {
    std::vector<std::string> words;
    if (!ignore_case) words.emplace_back("case_sensitive");
    if (exact_spaces) words.emplace_back("space_change_sensitive");
    if (!absolute_tolerance.empty())
        words.insert(words.end(), {"float_absolute_tolerance", absolute_tolerance});
    if (!relative_tolerance.empty())
        words.insert(words.end(), {"float_relative_tolerance", relative_tolerance});
    return words;
}

bool is_tolerance(const std::string& text) {
    double value = 0;
    return standalone::read_real(text, value) && value >= 0;
}

}  // namespace cpkit
