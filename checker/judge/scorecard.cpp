#include "checker/judge/scorecard.hpp"

#include <atomic>

namespace cpkit {

Scorecard judge(Crew& crew, const Examiner& examiner, const std::vector<Test>& tests,
                Progress& progress, int most_timeouts) {
    Scorecard card;
    if (examiner.program().compile_error) {
        card.verdict = Verdict::CE;
        return card;
    }

    std::vector<std::optional<Trial>> trials(tests.size());
    const auto run = [&](Runner& runner, std::size_t index) -> const Trial& {
        return trials[index].emplace(
            examiner.examine(runner, tests[index].input, tests[index].answer));
    };
    const std::string activity = "Judging " + examiner.program().label;
    std::atomic<std::int64_t> done = 0;
    std::atomic<int> timeouts_seen = 0;
    crew.share(tests.size(), [&](Runner& runner, std::size_t index) {
        if (timeouts_seen >= most_timeouts) return;
        if (run(runner, index).verdict == Verdict::TLE) ++timeouts_seen;
        const std::int64_t count = ++done;
        progress.update({activity, count, "test",
                         static_cast<double>(count) / static_cast<double>(tests.size())});
    });

    int timeouts = 0;
    for (std::size_t index = 0; index < tests.size() && timeouts < most_timeouts; ++index) {
        const std::optional<Trial>& first = trials[index];
        const bool stands = first && first->stands(card.verdict != Verdict::AC);
        const Trial& trial = stands ? *first : run(crew.lead(), index);
        if (trial.verdict == Verdict::TLE) ++timeouts;
        card.tests.push_back({tests[index].name, trial.verdict, trial.fault.message,
                              trial.run.cpu_us, trial.run.memory_kib});
        if (!trial.passed() && !card.first_failure) {
            card.verdict = trial.verdict;
            card.first_failure = trial;
            card.first_failure_name = tests[index].name;
        }
    }
    return card;
}

}  // namespace cpkit
