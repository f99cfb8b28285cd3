#include "checker/workspace/local_tests.hpp"

#include "checker/judge/line_ends.hpp"

namespace cpkit {
namespace {

/// A failure that only the sanitizers saw is not mended until they pass it.
void run_under_sanitizers(Session& session, const Judge& plain, const std::vector<LocalTest>& tests,
                          Scorecard& card) {
    const Program& own = plain.program();
    if (card.verdict != Verdict::AC || own.instrumented || own.language.sanitize.empty() ||
        std::ranges::none_of(tests, &LocalTest::needs_sanitizers))
        return;
    const Program& program = session.rebuild(own, Variant::sanitized);
    if (program.compile_error) return;
    const Judge judge = session.judge(program).for_undefined_behaviour();
    for (std::size_t at = 0; at < tests.size(); ++at) {
        const LocalTest& test = tests[at];
        if (!test.needs_sanitizers ||
            judge.examine(session.pool().lead(), test.input, std::nullopt).passed())
            continue;
        TestResult& result = card.tests[at];
        result = {test.name, Verdict::RE, passes_by_luck, result.cpu_us, result.memory_kib};
        if (card.first_failure) continue;
        TestRun shown = plain.examine(session.pool().lead(), test.input, std::nullopt);
        card.verdict = shown.verdict = Verdict::RE;
        shown.fault = {passes_by_luck};
        card.first_failure = std::move(shown);
        card.first_failure_name = test.name;
    }
}

}  // namespace

std::int64_t LocalRun::unchecked() const {
    return std::ranges::count(card.tests, false, &TestResult::is_checked);
}

LocalRun run_local_tests(Session& session, const Judge& judge, std::vector<LocalTest> saved) {
    const Programs& programs = session.problem().manifest().programs;
    std::vector<LocalTest> all;
    for (const Sample& sample : programs.samples) all.push_back({sample});
    for (LocalTest& one : saved) {
        const auto is_it = [&](const LocalTest& known) {
            return known.input == one.input && known.answer == one.answer;
        };
        if (one.needs_sanitizers || std::ranges::none_of(all, is_it)) all.push_back(std::move(one));
    }
    std::vector<Test> tests;
    tests.reserve(all.size());
    for (const LocalTest& one : all) {
        const bool can_compare = !(one.has_own_comparison && programs.compares_tokens());
        tests.push_back(
            {one.name, one.input, one.answer.value_or(""), {}, {}, one.answer && can_compare});
    }
    LocalRun run{run_tests(session.pool(), judge, tests, session.progress())};
    std::vector<Sample> passed;
    for (std::size_t at = 0; at < run.card.tests.size(); ++at) {
        TestResult& result = run.card.tests[at];
        if (result.verdict == Verdict::AC && result.is_checked) passed.push_back(all[at]);
        if (!result.is_checked && result.doubt.empty())
            result.doubt = all[at].answer
                               ? "It was judged by a checker or a tolerance, which this run lacks."
                               : "It has no answer to compare with.";
    }
    run_under_sanitizers(session, judge, all, run.card);
    const auto unsure = std::ranges::find_if(run.card.tests, &TestResult::may_be_right);
    if (unsure != run.card.tests.end() && run.card.verdict == Verdict::AC) {
        const LocalTest& test = all[static_cast<std::size_t>(unsure - run.card.tests.begin())];
        run.unsure =
            judge.counting_other_answers().examine(session.pool().lead(), test.input, test.answer);
        run.unsure_name = test.name;
    }
    warn_of_line_ends(session.pool().lead(), judge, std::move(passed), session.progress());
    return run;
}

}  // namespace cpkit
