#include "checker/stress/stress.hpp"

#include <utility>

namespace cpkit {
namespace {

Hunt try_one(Crew& crew, const Examiner& examiner, const std::string& input) {
    std::optional<Batch> only =
        Batch{std::ssize(split_cases(examiner.problem(), input)), [&] { return input; }};
    return hunt(crew, examiner, [&] { return std::exchange(only, std::nullopt); });
}

Hunt try_all(Crew& crew, const Examiner& examiner, int largest, int per_run, Progress& progress) {
    const Enumeration& enumeration = *examiner.problem().enumeration();
    const Enumeration::Scale scale = enumeration.scale();
    std::int64_t total = 0;
    for (int size = scale.least; size <= largest; ++size) total += enumeration.count(size);

    int size = scale.least - 1;
    std::int64_t done = 0;
    Batches of_size = [] { return std::optional<Batch>(); };
    return hunt(crew, examiner, [&] {
        std::optional<Batch> batch = of_size();
        while (!batch && size < largest) {
            of_size = packed(examiner.problem(), enumeration.all_of_size(++size), per_run);
            batch = of_size();
        }
        progress.update({"Trying every input", done, scale.noun,
                         static_cast<double>(done) / static_cast<double>(total)});
        if (batch) done += batch->cases;
        return batch;
    });
}

Hunt try_at_random(Crew& crew, const Examiner& examiner, const SearchPlan& plan, Coverage& coverage,
                   Progress& progress) {
    Schedule schedule(examiner.problem(), plan);
    Hunt found = hunt(crew, examiner, [&] {
        progress.update({"Searching", schedule.coverage().cases, "case", schedule.fraction_done()});
        return schedule.next();
    });
    coverage = schedule.coverage();
    return found;
}

}  // namespace

StressResult stress(Crew& crew, const Examiner& examiner, const StressOptions& options,
                    Progress& progress) {
    StressResult result;
    if (examiner.program().compile_error) {
        result.verdict = Verdict::CE;
        return result;
    }

    const Stopwatch stopwatch;
    Hunt found;
    if (options.input) {
        found = try_one(crew, examiner, *options.input);
    } else if (options.exhaustive_size) {
        const int per_run = options.plan.pack ? small_cases_per_run(examiner.problem()) : 1;
        result.coverage.most_cases_in_a_run = per_run;
        found = try_all(crew, examiner, *options.exhaustive_size, per_run, progress);
    } else {
        found = try_at_random(crew, examiner, options.plan, result.coverage, progress);
    }
    result.cases = found.cases;
    result.runs = found.runs;
    result.seconds = stopwatch.seconds();
    if (!found.failure) return result;

    result.verdict = found.failure->verdict;
    result.first_failing_input = found.failure->input;
    result.counterexample = shrink(crew, examiner, std::move(*found.failure),
                                   {options.plan.pack, options.shrink_effort}, progress);
    return result;
}

}  // namespace cpkit
