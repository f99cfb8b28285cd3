#include "checker/report/grade_report.hpp"

#include <fmt/format.h>

#include "checker/report/protection.hpp"
#include "checker/report/results_json.hpp"
#include "checker/report/styled_line.hpp"

namespace cpkit {
namespace {

std::int64_t count_from_before(const Grading& grading) {
    return std::count_if(grading.students.begin(), grading.students.end(),
                         [](const Graded& one) { return one.from_before; });
}

std::int64_t count_judged_now(const Grading& grading) {
    return std::count_if(grading.students.begin(), grading.students.end(),
                         [](const Graded& one) { return one.mark.verdict && !one.from_before; });
}

Json student_json(const ClassView& view, const Graded& student, bool has_pages) {
    const Submission& submission = *student.submission;
    const Mark& mark = student.mark;
    Json::Array tests;
    for (std::size_t i = 0; i < mark.tests.size(); ++i) {
        tests.emplace_back(
            Json::Object{{"name", view.exam.tests[i].name}, {"verdict", code_of(mark.tests[i])}});
    }
    const std::vector<std::string> notes = notes_of(student);
    return Json::Object{
        {"student", submission.student},
        {"verdict", mark.verdict ? code_of(*mark.verdict) : Json()},
        {"diagnosis", diagnosis_json(diagnosis_in(mark, view.manifest))},
        {"suspects", suspects_json(mark.feedback ? mark.feedback->location : std::nullopt)},
        {"reason", mark.verdict ? Json() : mark.obstacle},
        {"path", submission.path},
        {"language", submission.language != nullptr ? submission.language->id : Json()},
        {"passed", mark.passed()},
        {"tests", std::move(tests)},
        {"notes", notes},
        {"feedback", has_pages ? view.page_of(student) : Json()}};
}

}  // namespace

Document grade_report(const ClassView& view) {
    constexpr int widest_name = 28;
    const Grading& grading = view.grading;
    Table students{{"Student", "Verdict", "Passed", ""}};
    for (const Graded& student : grading.students) {
        std::vector<std::string> remarks = notes_of(student);
        for (std::string& note : remarks) note = fmt::format("({})", note);
        remarks.insert(remarks.begin(), view.finding_of(student));
        students.rows.push_back(
            {{clipped({student.submission->student}, widest_name).render(false)},
             verdict_span(student.mark),
             {student.mark.verdict
                  ? fmt::format("{}/{}", student.mark.passed(), view.exam.tests.size())
                  : ""},
             {std::string(trim(join(remarks, " ")))}});
    }
    Document document{students};
    if (!view.roster.strays.empty()) {
        Table strays{{"Passed over", ""}};
        for (const Stray& stray : view.roster.strays)
            strays.rows.push_back({{stray.path}, {stray.reason}});
        document.emplace_back(std::move(strays));
    }
    document.emplace_back(Heading{view.manifest.title + ": " + view.tally()});
    Table groups;
    for (const Group& group : view.groups)
        groups.rows.push_back({{std::to_string(group.members.size())}, {title_of(group)}});
    if (!groups.rows.empty()) document.emplace_back(std::move(groups));

    const std::int64_t before = count_from_before(grading);
    document.emplace_back(
        Paragraph{fmt::format("Judged {} now{}: {:.1f} s for verdicts, {:.1f} s for feedback.",
                              count_judged_now(grading),
                              before > 0 ? fmt::format(", and {} before", before) : "",
                              grading.verdict_seconds, grading.feedback_seconds),
                  Tone::faint});
    document.emplace_back(
        view.exam.confined()
            ? Paragraph{"The programs were confined by Landlock and seccomp.", Tone::faint}
            : Paragraph{protection_text(false), Tone::bad});
    return document;
}

Json grade_json(const ClassView& view, bool has_pages) {
    Json::Array students;
    for (const Graded& student : view.grading.students)
        students.push_back(student_json(view, student, has_pages));
    Json::Array strays;
    for (const Stray& stray : view.roster.strays)
        strays.emplace_back(Json::Object{{"path", stray.path}, {"reason", stray.reason}});
    Json::Array groups;
    for (const Group& group : view.groups) {
        Json::Array members;
        for (const Graded* member : group.members)
            members.emplace_back(member->submission->student);
        groups.emplace_back(
            Json::Object{{"mistake", group.mistake ? group.mistake->id : Json()},
                         {"title", title_of(group)},
                         {"students", std::move(members)},
                         {"input", group.board != nullptr ? group.board->input : Json()}});
    }
    return Json::Object{{"submissions", std::move(students)},
                        {"groups", std::move(groups)},
                        {"passed_over", std::move(strays)},
                        {"within", view.roster.wrapper},
                        {"confined", view.exam.confined()},
                        {"protection", protection_text(view.exam.confined())},
                        {"judged", count_judged_now(view.grading)},
                        {"reused", count_from_before(view.grading)},
                        {"verdict_seconds", view.grading.verdict_seconds},
                        {"feedback_seconds", view.grading.feedback_seconds}};
}

}  // namespace cpkit
