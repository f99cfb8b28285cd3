#pragma once

#include "checker/grade/groups.hpp"
#include "checker/grade/roster.hpp"

namespace cpkit {

/// A graded class, with the words and names that all its reports share.
class ClassView {
  public:
    ClassView(const Exam& given_exam, const Roster& given_roster, const Grading& given_grading);

    const Exam& exam;
    const Manifest& manifest;
    const Roster& roster;
    const Grading& grading;
    const std::vector<Group> groups;

    /// Such as "feedback/alice.html": safe on any system, and no other student's.
    const std::string& page_of(const Graded& student) const;
    /// "17 of 30 accepted, 2 not judged".
    std::string tally() const;
    /// The mistake's name, the compiler's first error, or why it was not judged; else empty.
    std::string finding_of(const Graded& student) const;

  private:
    std::vector<std::string> pages_;
};

/// A verdict's code, or "not judged".
Span verdict_span(const Mark& mark);
enum class Audience { student, teacher };
std::vector<std::string> notes_of(const Graded& student, Audience audience = Audience::teacher);
std::string title_of(const Group& group);
/// The input, the answer and the output, with a picture where there is one.
Document exhibit_report(const Problem& problem, const Exhibit& exhibit);

}  // namespace cpkit
