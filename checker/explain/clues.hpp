#pragma once

#include "checker/explain/inquiry.hpp"

namespace cpkit {

/// What a sanitizer, a traceback, a compiler or a profile says of one line.
struct Clue {
    int line = 0;
    std::string words;  ///< A sentence for a learner.
    /// It was seen to happen in the failing run, where a warning says only that it may.
    bool is_sure = false;
    std::optional<Finding> mistake{};  ///< The general one that it shows.
};

/// The surest first.
std::vector<Clue> ask_tools(const Inquiry& inquiry, const TestRun& failure);

/// From the standard error of a run that died: a traceback, or a sanitizer's report.
std::vector<Clue> read_crash(const Program& program, const RunResult& run);

}  // namespace cpkit
