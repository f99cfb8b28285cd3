#include "checker/judge/scorecard.hpp"

#include <atomic>

#include <algorithm>
#include "checker/base/errors.hpp"

namespace cpkit {

Score Scorecard::score(const Scoring& scoring) const {
    std::vector<Verdict> verdicts;
    std::ranges::transform(tests, std::back_inserter(verdicts), &TestResult::verdict);
    return scoring.score(verdicts, credits);
}

Scorecard run_tests(WorkerPool& pool, const Judge& judge, const std::vector<Test>& tests,
                    Progress& progress, int most_timeouts) {
    Scorecard card;
    if (judge.program().compile_error) {
        card.verdict = Verdict::CE;
        return card;
    }

    std::vector<std::optional<TestRun>> test_runs(tests.size());
    std::vector<std::optional<SkippedInput>> doubts(tests.size());
    const auto run = [&](Runner& runner, std::size_t index) -> const TestRun& {
        const Test& test = tests[index];
        try {
            return test_runs[index].emplace(judge.examine(
                runner, test.input, test.has_answer ? std::optional(test.answer) : std::nullopt));
        } catch (const SkippedInput& undecided) {
            doubts[index] = undecided;
            return test_runs[index].emplace(judge.examine(runner, test.input, std::nullopt));
        }
    };
    const std::string activity = "Judging " + judge.program().label;
    std::atomic<std::int64_t> done = 0;
    std::atomic<int> timeouts_seen = 0;
    pool.share(tests.size(), [&](Runner& runner, std::size_t index) {
        if (timeouts_seen >= most_timeouts) return;
        if (run(runner, index).verdict == Verdict::TLE) ++timeouts_seen;
        const std::int64_t count = ++done;
        progress.update({activity, count, "test",
                         static_cast<double>(count) / static_cast<double>(tests.size())});
    });

    int timeouts = 0;
    for (std::size_t index = 0; index < tests.size() && timeouts < most_timeouts; ++index) {
        if (!test_runs[index]) run(pool.lead(), index);
        TestRun tested = std::move(*test_runs[index]);
        judge.confirm(pool.lead(), tested, card.verdict == Verdict::AC);
        if (tested.verdict == Verdict::TLE) ++timeouts;
        if (tested.credit) card.credits[index] = *tested.credit;
        card.tests.push_back({tests[index].name, tested.verdict, tested.fault.message,
                              tested.run.cpu_us, tested.run.memory_kib,
                              tested.has_answer ? "" : tested.run.output});
        TestResult& result = card.tests.back();
        result.is_checked = tested.is_checked || !tested.passed();
        if (const std::optional<SkippedInput>& doubt = doubts[index]; doubt && tested.passed()) {
            result.doubt = doubt->what();
            result.doubt[0] = static_cast<char>(std::toupper(result.doubt[0]));
            result.may_be_right = doubt->why == SkippedInput::Why::several_answers;
        }
        if (!tested.passed() && !card.first_failure) {
            card.verdict = tested.verdict;
            card.first_failure = tested;
            card.first_failure_name = tests[index].name;
        }
    }
    return card;
}

}  // namespace cpkit
