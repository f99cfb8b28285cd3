#include "checker/explain/difference.hpp"

#include <algorithm>

namespace cpkit {
namespace {

std::vector<ChangedLine> code_lines(std::string_view source, Syntax syntax, bool added) {
    std::vector<ChangedLine> lines;
    const char* start = nullptr;
    for (const Token& token : code_tokens(source, syntax)) {
        if (lines.empty() || lines.back().number != token.line) {
            lines.push_back({added, token.line, ""});
            start = token.text.data();
        }
        lines.back().code.assign(start, token.text.data() + token.text.size());
    }
    return lines;
}

}  // namespace

std::vector<ChangedLine> code_difference(std::string_view from, std::string_view to,
                                         Syntax syntax) {
    const std::vector<ChangedLine> before = code_lines(from, syntax, false);
    const std::vector<ChangedLine> after = code_lines(to, syntax, true);
    // shared[i][j]: the longest common subsequence of before[i...] and after[j...].
    std::vector shared(before.size() + 1, std::vector<int>(after.size() + 1));
    for (std::size_t i = before.size(); i-- > 0;) {
        for (std::size_t j = after.size(); j-- > 0;) {
            shared[i][j] = before[i].code == after[j].code
                               ? shared[i + 1][j + 1] + 1
                               : std::max(shared[i + 1][j], shared[i][j + 1]);
        }
    }

    std::vector<ChangedLine> changes;
    for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
        const bool both_left = i < before.size() && j < after.size();
        if (both_left && before[i].code == after[j].code) {
            ++i;
            ++j;
        } else if (both_left ? shared[i + 1][j] >= shared[i][j + 1] : i < before.size()) {
            changes.push_back(before[i++]);
        } else {
            changes.push_back(after[j++]);
        }
    }
    return changes;
}

}  // namespace cpkit
