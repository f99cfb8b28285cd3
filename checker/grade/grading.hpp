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

/// Gives every verdict. Each is stored as it is reached, and without `regrade` what is stored
/// already is not done again. A submission that cannot be judged gets the reason.
Grading judge_class(Session& session, const Exam& exam, const std::vector<Submission>& submissions,
                    const ResultStore& store, bool regrade);

/// Adds the feedback, and stores it in the same way.
void explain_class(Session& session, const Exam& exam, const ResultStore& store, Grading& grading);

}  // namespace cpkit
