#pragma once

#include <map>

#include "checker/build/shared_headers.hpp"
#include "checker/grade/entry.hpp"
#include "checker/grade/exam.hpp"
#include "checker/grade/mark.hpp"
#include "checker/grade/turns.hpp"
#include "checker/judge/examiner.hpp"
#include "checker/run/crew.hpp"

namespace cpkit {

/// Marks submissions one by one. May be used from many threads at once.
class Marker {
  public:
    Marker(const Exam& exam, const Builder& builder) : exam_(exam), builder_(builder) {}

    /// The verdict on each test. Throws where the fault is not the student's.
    Mark judge(Runner& runner, const Submission& submission, const Headers& shared_headers);
    /// Shrinks the failure in an unfinished mark, and names the mistake.
    Mark explain(Crew& crew, const Submission& submission, Mark mark) const;

  private:
    Trial run_test(Runner& runner, const Examiner& examiner, const Test& test, bool has_failed);
    /// Throws UsageError if even a tiny right program fails in this language.
    void require_working(Runner& runner, const Language& language);

    const Exam& exam_;
    const Builder& builder_;
    Turns turns_;
    std::mutex complaints_lock_;
    std::map<std::string, std::string> complaints_;  ///< By language; empty for one that works.
};

}  // namespace cpkit
