#pragma once

#include <vector>

#include "checker/judge/scorecard.hpp"

namespace cpkit {

struct Judged {
    const Judge* judge;
    Scorecard card;
};

/// The solutions side by side, then each one's first failure.
Document judge_report(const std::vector<Judged>& solutions, const std::vector<Test>& tests);

}  // namespace cpkit
