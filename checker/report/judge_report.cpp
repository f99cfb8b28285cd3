#include "checker/report/judge_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/report/failure.hpp"
#include "checker/report/location_report.hpp"

namespace cpkit {
namespace {

constexpr std::size_t solutions_per_table = 4;

/// `roomy` spells the units out.
Span result_cell(const Scorecard& card, std::size_t index, bool roomy) {
    if (card.tests.empty()) return {"-", Tone::faint};
    const TestResult& test = card.tests[index];
    const std::int64_t ms = (test.cpu_us + 500) / 1000;
    const std::int64_t mib = (test.memory_kib + 1023) / 1024;
    return {roomy ? fmt::format("{:<3} {:>4} ms {:>3} MiB", code_of(test.verdict), ms, mib)
                  : fmt::format("{:<3} {}/{}", code_of(test.verdict), ms, mib),
            test.verdict == Verdict::AC ? Tone::plain : Tone::bad};
}

Span total_cell(const Scorecard& card) {
    if (card.tests.empty()) return {std::string(code_of(card.verdict)), tone_of(card.verdict)};
    const auto passed =
        std::count_if(card.tests.begin(), card.tests.end(),
                      [](const TestResult& test) { return test.verdict == Verdict::AC; });
    return {fmt::format("{:<3} {} of {}", code_of(card.verdict), passed, card.tests.size()),
            tone_of(card.verdict)};
}

Table table_of(const std::vector<Judged>& solutions, std::size_t first,
               const std::vector<Test>& tests, bool roomy) {
    Table table{{"Test"}};
    for (const Test& test : tests) table.rows.push_back({{test.name}});
    table.rows.push_back({{"Passed", Tone::strong}});
    for (std::size_t i = first; i < std::min(first + solutions_per_table, solutions.size()); ++i) {
        table.header.push_back(solutions[i].judge->program().label);
        for (std::size_t row = 0; row < tests.size(); ++row) {
            table.rows[row].push_back(result_cell(solutions[i].card, row, roomy));
        }
        table.rows.back().push_back(total_cell(solutions[i].card));
    }
    return table;
}

}  // namespace

Document judge_report(const std::vector<Judged>& solutions, const std::vector<Test>& tests) {
    Document document;
    const bool roomy = solutions.size() <= 2;
    for (std::size_t first = 0; first < solutions.size(); first += solutions_per_table) {
        document.emplace_back(table_of(solutions, first, tests, roomy));
    }
    if (!roomy)
        document.emplace_back(
            Paragraph{"Figures are CPU time in ms / memory in MiB.", Tone::faint});

    std::vector<std::string> languages_seen;
    for (const Judged& solution : solutions) {
        const Judge& judge = *solution.judge;
        const Program& program = judge.program();
        if (std::count(languages_seen.begin(), languages_seen.end(), program.language.id) == 0) {
            languages_seen.push_back(program.language.id);
            append(document, allowance_report(judge));
        }
        if (program.compile_error) append(document, compile_error_report(program));
        if (const std::optional<TestRun>& failure = solution.card.first_failure) {
            document.emplace_back(
                verdict_heading(failure->verdict,
                                program.label + ", first on " + solution.card.first_failure_name));
            document.emplace_back(Paragraph{as_sentence(failure->fault.message)});
            append(document, aftermath_report(judge, *failure));
            if (program.sanitized)
                append(document, clues_report(program, read_crash(program, failure->run)));
        }
    }
    return document;
}

}  // namespace cpkit
