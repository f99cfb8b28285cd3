#include "checker/judge/scorecard.hpp"

#include <atomic>

namespace cpkit {

Scorecard judge(Crew& crew, const Examiner& examiner, const std::vector<Test>& tests,
                Progress& progress) {
    Scorecard card;
    if (examiner.program().compile_error) {
        card.verdict = Verdict::CE;
        return card;
    }

    std::vector<Trial> trials(tests.size());
    const auto run = [&](Runner& runner, std::size_t index) {
        trials[index] = examiner.examine(runner, tests[index].input, tests[index].answer);
    };
    const std::string activity = "Judging " + examiner.program().label;
    std::atomic<std::int64_t> done = 0;
    crew.share(tests.size(), [&](Runner& runner, std::size_t index) {
        run(runner, index);
        const std::int64_t count = ++done;
        progress.update({activity, count, "test",
                         static_cast<double>(count) / static_cast<double>(tests.size())});
    });

    // Workers slow each other down, so time-outs are run again alone: every narrow one, and the
    // others until one has stood.
    bool timeout_stood = false;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const Trial& trial = trials[index];
        if (trial.borderline() || (trial.verdict == Verdict::TLE && !timeout_stood)) {
            run(crew.lead(), index);
            timeout_stood = timeout_stood || trial.verdict == Verdict::TLE;
        }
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
