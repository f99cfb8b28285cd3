#include "checker/stress/stress.hpp"

#include <utility>

namespace cpkit {
namespace {

/// Most failures show within these runs, before a server has been worth building.
constexpr std::int64_t runs_before_server = 24;
/// A server is linked differently, which undefined behaviour can notice, so some runs never use it.
constexpr std::int64_t new_process_every = 256;

class FailureSearch {
  public:
    FailureSearch(Crew& crew, const Examiner& examiner, const StressOptions& options,
                  Progress& progress)
        : crew_(crew), plain_(examiner), options_(options), progress_(progress) {}

    /// With a server, if one has been built.
    const Examiner& examiner() const { return quick_ ? *quick_ : plain_; }
    double seconds() const { return stopwatch_.seconds(); }

    Hunt try_one(const std::string& input) {
        std::optional<Batch> only =
            Batch{std::ssize(split_cases(plain_.problem(), input)), [&] { return input; }};
        return run([&] { return std::exchange(only, std::nullopt); });
    }

    Hunt try_all(int largest, int per_run) {
        const Enumeration& enumeration = *plain_.problem().enumeration();
        const Enumeration::Scale scale = enumeration.scale();
        std::int64_t total = 0;
        for (int size = scale.least; size <= largest; ++size) total += enumeration.count(size);

        int size = scale.least - 1;
        std::int64_t done = 0;
        Batches of_size = [] { return std::optional<Batch>(); };
        const Batches all = [&] {
            std::optional<Batch> batch = of_size();
            while (!batch && size < largest) {
                of_size = packed(plain_.problem(), enumeration.all_of_size(++size), per_run);
                batch = of_size();
            }
            progress_.update({"Trying every input", done, scale.noun,
                              static_cast<double>(done) / static_cast<double>(total)});
            if (batch) done += batch->cases;
            return batch;
        };
        std::uint64_t dealt = 0;
        return run([&] {
            std::optional<Batch> batch = all();
            while (batch && !options_.plan.shard.owns(dealt++)) batch = all();
            return batch;
        });
    }

    Hunt try_at_random(Coverage& coverage) {
        Schedule schedule(plain_.problem(), options_.plan, stopwatch_);
        Hunt found = run([&] {
            progress_.update(
                {"Searching", schedule.coverage().cases, "case", schedule.fraction_done()});
            return schedule.next();
        });
        coverage = schedule.coverage();
        return found;
    }

  private:
    /// Hunts first with new processes, and then, if there is more to do, with a server.
    Hunt run(const Batches& batches) {
        const bool needs_relinking = !plain_.program().language.serve_flags.empty();
        std::int64_t runs = 0;
        Hunt opening = hunt(crew_, plain_, [&] {
            return needs_relinking && ++runs <= runs_before_server ? batches() : std::nullopt;
        });
        std::optional<Batch> waiting = opening.failure ? std::nullopt : batches();
        if (!waiting) return opening;

        const Stopwatch building;
        if (const Program* server = options_.build_server ? options_.build_server() : nullptr) {
            quick_.emplace(plain_.with_server(*server));
        }
        stopwatch_.exclude(building);
        runs = 0;
        Hunt rest = hunt(crew_, examiner(), [&] {
            std::optional<Batch> batch = waiting ? std::exchange(waiting, std::nullopt) : batches();
            if (batch && needs_relinking && ++runs % new_process_every == 0)
                batch->needs_new_process = true;
            return batch;
        });
        rest.cases += opening.cases;
        rest.runs += opening.runs;
        return rest;
    }

    Crew& crew_;
    const Examiner& plain_;
    std::optional<Examiner> quick_;
    const StressOptions& options_;
    Progress& progress_;
    Stopwatch stopwatch_;
};

}  // namespace

StressResult stress(Crew& crew, const Examiner& examiner, const StressOptions& options,
                    Progress& progress) {
    StressResult result;
    if (examiner.program().compile_error) {
        result.verdict = Verdict::CE;
        return result;
    }

    FailureSearch search(crew, examiner, options, progress);
    Hunt found;
    if (options.input) {
        found = search.try_one(*options.input);
    } else if (options.exhaustive_size) {
        const int per_run = options.plan.pack ? small_cases_per_run(examiner.problem()) : 1;
        result.coverage.most_cases_in_a_run = per_run;
        found = search.try_all(*options.exhaustive_size, per_run);
    } else {
        found = search.try_at_random(result.coverage);
    }
    result.cases = found.cases;
    result.runs = found.runs;
    result.forked_runs = found.forked_runs;
    result.seconds = search.seconds();
    if (!found.failure) return result;

    result.verdict = found.failure->verdict;
    result.first_failing_input = found.failure->input;
    result.first_failing_answer = found.failure->answer;
    // Shrinking a time-out through a server would sit through each one twice.
    result.counterexample =
        shrink(crew, is_resource_verdict(result.verdict) ? examiner : search.examiner(),
               std::move(*found.failure), {options.plan.pack, options.shrink_effort}, progress);
    return result;
}

}  // namespace cpkit
