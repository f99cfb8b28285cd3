#pragma once

#include <vector>

#include "checker/judge/scorecard.hpp"

namespace cpkit {

struct Judged {
    const Judge* judge;
    Scorecard card;
    const Scoring* scoring = nullptr;  ///< Where the problem states how it is scored.
};

/// The solutions side by side, then each one's first failure.
Document judge_report(const std::vector<Judged>& solutions, const std::vector<Test>& tests);

}  // namespace cpkit
