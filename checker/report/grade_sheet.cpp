#include "checker/base/unicode.hpp"
#include "checker/report/class_files.hpp"

namespace cpkit {
namespace {

/// Such as "mar5" or "May 01".
bool is_month_and_day(std::string_view text) {
    const std::size_t end = text.find_first_of("0123456789 -/");
    const std::string word = to_lower(text.substr(0, end));
    const std::string_view months =
        " january february march april may june july august september october november december ";
    return end != std::string_view::npos &&
           text.find_first_not_of("0123456789 -/", end) == std::string_view::npos &&
           word.size() >= 3 && contains(months, " " + word);
}

/// Whether a spreadsheet would run the text as a formula, or change it by taking it for a number
/// or a date: 007, 3E5, 1-2, or a student number longer than it shows.
bool would_not_stay_text(std::string_view text) {
    constexpr std::size_t longest_number = 11;
    text = trim(text);
    for (const char* sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
        if (text.starts_with(sign)) return true;
    }
    if (to_lower(text) == "true" || to_lower(text) == "false" || is_month_and_day(text))
        return true;
    if (text.empty() || text.find_first_not_of("0123456789eE+-./:,% ") != std::string_view::npos)
        return false;
    if (text.find_first_not_of("0123456789") == std::string_view::npos) {
        return text.size() > longest_number || (text.size() > 1 && text[0] == '0');
    }
    return text[0] == '.' || std::isdigit(static_cast<unsigned char>(text[0])) != 0;
}

/// Quoted at a semicolon too, since in many countries that is where a spreadsheet splits.
std::string sheet_cell(std::string_view bytes) {
    std::string text = printable(bytes);
    if (would_not_stay_text(text)) text.insert(0, "'");
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    return '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string sheet_row(std::vector<std::string> cells) {
    for (std::string& cell : cells) cell = sheet_cell(cell);
    return join(cells, ",") + "\r\n";
}

}  // namespace

std::string grade_sheet(const ClassView& view) {
    const std::vector<Test>& tests = view.exam.tests;
    std::vector<std::string> header{"student", "verdict", "passed",   "tests", "diagnosis",
                                    "detail",  "notes",   "language", "file",  "feedback"};
    for (const Test& test : tests) header.push_back(test.name);
    // Without the byte order mark, Excel reads Chinese names in the system's own encoding.
    std::string sheet = "\xEF\xBB\xBF" + sheet_row(header);
    for (const Graded& student : view.grading.students) {
        const Submission& submission = *student.submission;
        const Mark& mark = student.mark;
        const std::optional<Diagnosis> diagnosis = diagnosis_in(mark, view.manifest);
        std::vector<std::string> cells{
            submission.student,
            verdict_span(mark).text,
            mark.verdict ? std::to_string(mark.passed()) : "",
            std::to_string(tests.size()),
            diagnosis ? diagnosis->mistake.id : "",
            view.finding_of(student),
            join(notes_of(student), ". "),
            submission.language != nullptr ? submission.language->name : "",
            submission.path,
            view.page_of(student)};
        for (const Verdict verdict : mark.tests) cells.emplace_back(code_of(verdict));
        cells.resize(header.size());
        sheet += sheet_row(std::move(cells));
    }
    return sheet;
}

}  // namespace cpkit
