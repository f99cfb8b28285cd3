#pragma once

#include "checker/base/progress.hpp"
#include "checker/grade/result_store.hpp"
#include "checker/run/worker_pool.hpp"

namespace cpkit {

struct Graded {
    const Submission* submission;
    Mark mark;
    bool from_before = false;  ///< An earlier run gave the verdict.
};

struct Grading {
    std::vector<Graded> students;
    double verdict_seconds = 0;
    double feedback_seconds = 0;
};

struct GradingOptions {
    int workers = 1;
    bool regrade = false;  ///< Whether to pass over the marks in the book.
};

/// First every verdict, then the feedback. Each is recorded in the book as it is reached, and what
/// is there already is not done again. A submission that cannot be judged gets the reason.
Grading grade(const Exam& exam, const Builder& builder, const std::vector<Submission>& submissions,
              const ResultStore& store, const GradingOptions& options, Progress& progress);

}  // namespace cpkit
