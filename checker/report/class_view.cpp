#include "checker/report/class_view.hpp"

#include <fmt/format.h>

#include <set>

#include "checker/base/unicode.hpp"
#include "checker/report/failure.hpp"

namespace cpkit {
namespace {

/// It needs no quoting in a link or a shell, and Windows allows it.
std::string page_stem(const std::string& student) {
    constexpr int widest_stem = 50;
    std::string stem(clip(printable(student), widest_stem).substr(0, 200));
    std::replace_if(
        stem.begin(), stem.end(), [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; },
        '_');
    static const std::set<std::string> reserved{"", "aux", "con", "nul", "prn"};
    return reserved.contains(to_lower(stem)) ? stem + "_" : stem;
}

}  // namespace

ClassView::ClassView(const Exam& given_exam, const Roster& given_roster,
                     const Grading& given_grading)
    : exam(given_exam),
      manifest(exam.problem.manifest()),
      roster(given_roster),
      grading(given_grading),
      groups(group_by_mistake(grading, manifest)) {
    std::map<std::string, int> uses;
    for (const Graded& student : grading.students) {
        const std::string stem = page_stem(student.submission->student);
        const int use = ++uses[to_lower(stem)];
        pages_.push_back(
            fmt::format("feedback/{}{}.html", stem, use > 1 ? fmt::format("-{}", use) : ""));
    }
}

const std::string& ClassView::page_of(const Graded& student) const {
    return pages_[static_cast<std::size_t>(&student - grading.students.data())];
}

std::string ClassView::tally() const {
    const auto count = [&](std::optional<Verdict> verdict) {
        return std::count_if(
            grading.students.begin(), grading.students.end(),
            [&](const Graded& student) { return student.mark.verdict == verdict; });
    };
    const std::int64_t unjudged = count(std::nullopt);
    return fmt::format("{} of {} accepted{}", count(Verdict::AC), grading.students.size(),
                       unjudged > 0 ? fmt::format(", {} not judged", unjudged) : "");
}

std::string ClassView::finding_of(const Graded& student) const {
    const Mark& mark = student.mark;
    if (!mark.verdict) return as_sentence(mark.obstacle);
    if (mark.compile_error) return mark.compile_error->first_line().substr(0, 300);
    const std::optional<Diagnosis> diagnosis = diagnosis_in(mark, manifest);
    if (diagnosis) return diagnosis->mistake.name;
    return mark.feedback ? mark.feedback->slip : "";
}

Span verdict_span(const Mark& mark) {
    if (!mark.verdict) return {"not judged", Tone::accent};
    return {std::string(code_of(*mark.verdict)), tone_of(*mark.verdict)};
}

std::vector<std::string> notes_of(const Graded& student, Audience audience) {
    std::vector<std::string> notes = student.submission->notes;
    notes.insert(notes.end(), student.mark.notes.begin(), student.mark.notes.end());
    if (audience == Audience::teacher && student.mark.verdict && !student.mark.obstacle.empty())
        notes.push_back(student.mark.obstacle);
    return notes;
}

std::string title_of(const Group& group) {
    if (group.mistake) return group.mistake->name;
    if (!group.slip.empty()) return group.slip;
    return std::string(name_of(group.verdict)) +
           (group.verdict == Verdict::CE ? "" : ", cause unknown");
}

Document exhibit_report(const Problem& problem, const Exhibit& exhibit) {
    TestRun tested{exhibit.verdict, {exhibit.message}, exhibit.input, exhibit.expected, {}};
    tested.run.output = exhibit.output;
    tested.dialogue = exhibit.dialogue;
    return comparison_report(problem, tested);
}

}  // namespace cpkit
