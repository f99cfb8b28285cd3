#include "checker/report/test_report.hpp"

#include <fmt/format.h>

#include "checker/report/explain_report.hpp"
#include "checker/report/failure.hpp"
#include "checker/report/location_report.hpp"
#include "checker/report/results_json.hpp"

namespace cpkit {
namespace {

Listing unchecked_output(const TestResult& test, const std::string& doubt) {
    constexpr std::size_t most_lines = 40;
    Listing listing =
        listing_of(fmt::format("{}: {} It printed", test.name, doubt), split_lines(test.output));
    if (listing.lines.size() > most_lines) {
        listing.lines.resize(most_lines);
        listing.lines.push_back(worded("(and more)"));
    }
    if (listing.lines.empty()) listing.lines.push_back(worded("(nothing)"));
    return listing;
}

}  // namespace

Document test_report(const Judge& judge, const LocalRun& run) {
    const Program& program = judge.program();
    const Scorecard& card = run.card;
    if (program.compile_error) return compile_error_report(program);
    Table table{{"Test", "Verdict", "Time", "Memory"}};
    Document outputs;
    std::int64_t passed = 0;
    for (std::size_t i = 0; i < card.tests.size(); ++i) {
        const TestResult& test = card.tests[i];
        const bool is_judged = run.doubts[i].empty();
        table.rows.push_back({{test.name, Tone::plain, test.name.starts_with("sample ")},
                              is_judged
                                  ? Span{std::string(code_of(test.verdict)), tone_of(test.verdict)}
                                  : worded("ran"),
                              {fmt::format("{} ms", (test.cpu_us + 500) / 1000)},
                              {fmt::format("{} MiB", (test.memory_kib + 1023) / 1024)}});
        if (!is_judged) outputs.emplace_back(unchecked_output(test, run.doubts[i]));
        passed += is_judged && test.verdict == Verdict::AC ? 1 : 0;
    }
    const std::optional<Verdict> verdict = run.verdict();
    const std::string subject = fmt::format("{} passes {} of {}", program.label, passed,
                                            counted(std::ranges::count(run.doubts, ""), "test"));
    Document document{
        verdict ? verdict_heading(*verdict, subject)
                : Heading{"No verdict: " + program.label + " ran, but nothing could be checked"},
        table};
    append(document, outputs);
    if (card.first_failure) {
        document.emplace_back(Heading{"On " + card.first_failure_name});
        append(document, test_run_report(judge, *card.first_failure));
    }
    append(document, allowance_report(judge));
    return document;
}

Document cause_report(const Program& program, const DiagnosisOutcome& cause) {
    Document document = diagnosis_line(cause);
    if (cause.named) document.emplace_back(Paragraph{"Hint: " + cause.named->mistake.hint});
    append(document, clues_report(program, cause.clues));
    return document;
}

Json test_json(const Judge& judge, const LocalRun& run, const DiagnosisOutcome& cause) {
    Json::Array tests;
    for (std::size_t i = 0; i < run.card.tests.size(); ++i) {
        const TestResult& test = run.card.tests[i];
        const bool is_judged = run.doubts[i].empty();
        Json one = test_result_json(test, is_judged);
        if (!is_judged) one.set("output", test.output);
        tests.push_back(std::move(one));
    }
    const std::optional<Verdict> verdict = run.verdict();
    Json object = Json::Object{
        {"verdict", verdict ? Json(code_of(*verdict)) : Json()},
        {"tests", std::move(tests)},
        {"failure",
         run.card.first_failure ? test_run_json(judge, *run.card.first_failure) : Json()},
        {"diagnosis", diagnosis_json(cause.named)},
        {"clues", clues_json(cause.clues)}};
    add_program(object, judge);
    return object;
}

}  // namespace cpkit
