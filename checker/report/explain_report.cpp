#include "checker/report/explain_report.hpp"

#include <fmt/format.h>

#include "checker/explain/difference.hpp"

namespace cpkit {

Document lesson_report(const Problem& problem, std::string_view one_case) {
    Document document = problem.teaching()->lesson(one_case);
    const Manifest& manifest = problem.manifest();
    document.emplace_back(difference_report(manifest, *manifest.find_solution(naive_name)));
    return document;
}

Listing difference_report(const Manifest& manifest, const KnownSolution& wrong) {
    const fs::path& right = manifest.find_solution(reference_name)->file;
    Listing listing{fmt::format("From {} (-) to {} (+)", wrong.file.filename().string(),
                                right.filename().string())};
    for (const ChangedLine& line : code_difference(read_file(wrong.file), read_file(right))) {
        listing.lines.push_back(
            {fmt::format("{} {:>2}  {}", line.added ? '+' : '-', line.number, line.code),
             line.added ? Tone::good : Tone::bad});
    }
    return listing;
}

Document diagnosis_line(const DiagnosisOutcome& outcome) {
    if (const std::optional<Diagnosis>& diagnosis = outcome.named) {
        return {Paragraph{
            fmt::format("Diagnosis ({}): it {}.", diagnosis->mistake.id, diagnosis->evidence),
            Tone::strong}};
    }
    if (outcome.out_of_time)
        return {Paragraph{"Diagnosis: its time ran out before a mistake could be named."}};
    if (outcome.nothing_fits) return {Paragraph{"Diagnosis: none of the known mistakes fits."}};
    return {};
}

Document diagnosis_report(const Manifest& manifest, const DiagnosisOutcome& outcome) {
    const std::optional<Diagnosis>& diagnosis = outcome.named;
    if (!diagnosis && !outcome.nothing_fits) return diagnosis_line(outcome);
    if (!diagnosis) {
        return {Heading{"No diagnosis"}, Paragraph{"None of the known mistakes fits what it "
                                                   "prints, and a guess could mislead you. Work "
                                                   "through the failing input by hand, and print "
                                                   "what your program does at each step."}};
    }
    const Mistake& mistake = diagnosis->mistake;
    Document document{Heading{fmt::format("Diagnosis: {} ({})", mistake.name, mistake.id)},
                      Paragraph{"It " + diagnosis->evidence + "."},
                      Heading{"A hint: try it before you read on"},
                      Paragraph{mistake.hint},
                      Heading{"The fix"},
                      Paragraph{mistake.fix}};
    if (const KnownSolution* example = manifest.example_of(mistake.id)) {
        document.emplace_back(Pointers{{{"One form of this mistake, with notes", example->file}}});
    }
    return document;
}

}  // namespace cpkit
