#pragma once

#include "checker/base/progress.hpp"
#include "checker/grade/result_store.hpp"
#include "checker/judge/session.hpp"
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

/// First every verdict, then the feedback. Each is stored as it is reached, and without `regrade`
/// what is stored already is not done again. A submission that cannot be judged gets the reason.
Grading grade(Session& session, const Exam& exam, const std::vector<Submission>& submissions,
              const ResultStore& store, bool regrade);

}  // namespace cpkit
