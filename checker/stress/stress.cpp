#include "checker/stress/stress.hpp"

#include <deque>
#include <utility>

namespace cpkit {
namespace {

/// Most failures show within these runs, before a server has been worth building.
constexpr std::int64_t runs_before_server = 24;
/// A server is linked differently, which undefined behaviour can notice, so some runs never use it.
constexpr std::int64_t new_process_every = 256;

constexpr double forks_alone = 12'000;
constexpr double new_processes_alone = 1500;

class FailureSearch {
  public:
    FailureSearch(WorkerPool& pool, const Judge& judge, const StressOptions& options,
                  Progress& progress)
        : pool_(pool), plain_(judge), options_(options), progress_(progress) {}

    /// With a server, if one has been built.
    const Judge& judge() const { return quick_ ? *quick_ : plain_; }
    double seconds() const { return stopwatch_.seconds(); }

    SearchOutcome try_one(const std::string& input) {
        std::optional<Batch> only = Batch{std::ssize(split_cases(plain_.problem(), input)),
                                          [&] { return input; }, false, false};
        return run([&] { return std::exchange(only, std::nullopt); });
    }

    /// Packing hides a fault in a file's first or only case, so small inputs also run alone: every
    /// size that fits, with all those below it, in a fixed number of runs.
    int largest_alone(int largest) const {
        const Language& language = plain_.program().language;
        const bool forks = options_.build_server && !language.serve.empty();
        double runs_left = (forks ? forks_alone : new_processes_alone) / language.time_factor;
        const Enumeration& enumeration = *plain_.problem().enumeration();
        int size = enumeration.scale().least;
        while (size <= largest && (runs_left -= static_cast<double>(enumeration.count(size))) >= 0)
            ++size;
        return size - 1;
    }

    SearchOutcome try_all(int largest, int per_run, int alone_up_to) {
        const Enumeration& enumeration = *plain_.problem().enumeration();
        const Enumeration::Scale scale = enumeration.scale();
        struct Pass {
            int size;
            bool is_repeat;
        };
        std::deque<Pass> passes;
        std::int64_t total = 0;
        for (int size = scale.least; size <= largest; ++size) {
            total += enumeration.count(size);
            passes.push_back({size, false});
            if (per_run > 1 && size <= alone_up_to) passes.push_back({size, true});
        }

        std::int64_t done = 0;
        bool repeating = false;
        Batches of_pass = [] { return std::optional<Batch>(); };
        const Batches all = [&] {
            std::optional<Batch> batch = of_pass();
            for (; !batch && !passes.empty(); passes.pop_front()) {
                repeating = passes.front().is_repeat;
                of_pass = packed(plain_.problem(), enumeration.all_of_size(passes.front().size),
                                 repeating ? 1 : per_run);
                batch = of_pass();
            }
            progress_.update({"Trying every input", done, scale.noun,
                              static_cast<double>(done) / static_cast<double>(total)});
            if (batch && repeating) batch->cases = 0;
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

    SearchOutcome try_at_random(Coverage& coverage) {
        Schedule schedule(plain_.problem(), options_.plan, stopwatch_);
        SearchOutcome found = run([&] {
            progress_.update(
                {"Searching", schedule.coverage().cases, "case", schedule.fraction_done()});
            return schedule.next();
        });
        coverage = schedule.coverage();
        return found;
    }

  private:
    /// Hunts first with new processes, and then, if there is more to do, with a server.
    SearchOutcome run(const Batches& batches) {
        const bool needs_relinking = !plain_.program().language.serve_flags.empty();
        // An interpreter's server needs no build, but one run still shows how the program really
        // ends.
        const bool is_served = !plain_.program().language.serve.empty();
        const std::int64_t opening_runs = needs_relinking ? runs_before_server : int{is_served};
        std::int64_t runs = 0;
        SearchOutcome opening = first_failure(
            pool_, plain_, [&] { return ++runs <= opening_runs ? batches() : std::nullopt; });
        std::optional<Batch> waiting = opening.failure ? std::nullopt : batches();
        if (!waiting) return opening;

        const Stopwatch building;
        if (const Program* server = options_.build_server ? options_.build_server() : nullptr) {
            quick_.emplace(plain_.with_server(*server));
        }
        stopwatch_.exclude(building);
        runs = 0;
        SearchOutcome rest = first_failure(pool_, judge(), [&] {
            std::optional<Batch> batch = waiting ? std::exchange(waiting, std::nullopt) : batches();
            if (batch && needs_relinking && ++runs % new_process_every == 0)
                batch->needs_new_process = true;
            return batch;
        });
        rest.cases += opening.cases;
        rest.runs += opening.runs;
        for (const auto& one : opening.skips.by_reason) rest.skips.add(one.second);
        return rest;
    }

    WorkerPool& pool_;
    const Judge& plain_;
    std::optional<Judge> quick_;
    const StressOptions& options_;
    Progress& progress_;
    Stopwatch stopwatch_;
};

/// No failure is no pass, if nothing was compared or a difference is left unjudged.
void require_a_verdict(const SearchOutcome& found) {
    const auto& skips = found.skips.by_reason;
    if (const auto unjudged = skips.find(SkippedInput::Why::several_answers);
        unjudged != skips.end())
        throw SkippedInput(unjudged->second.first);
    if (!skips.empty() && found.skips.untried_cases() == found.cases)
        throw SkippedInput(skips.begin()->second.first);
}

}  // namespace

double seconds_after(const SearchPlan& plan, double usual) {
    constexpr double least = 10;
    return plan.firm ? std::clamp(plan.seconds.value_or(usual), std::min(least, usual), usual)
                     : usual;
}

StressResult stress(WorkerPool& pool, const Judge& judge, const StressOptions& options,
                    Progress& progress) {
    StressResult result;
    if (judge.program().compile_error) {
        result.verdict = Verdict::CE;
        return result;
    }

    FailureSearch search(pool, judge, options, progress);
    SearchOutcome found;
    if (options.input) {
        found = search.try_one(*options.input);
    } else if (options.exhaustive_size) {
        const int per_run = options.plan.pack ? small_cases_per_run(judge.problem()) : 1;
        result.coverage.most_cases_in_a_run = per_run;
        result.alone_up_to =
            per_run > 1 ? search.largest_alone(*options.exhaustive_size) : *options.exhaustive_size;
        found = search.try_all(*options.exhaustive_size, per_run, result.alone_up_to);
    } else {
        found = search.try_at_random(result.coverage);
    }
    result.cases = found.cases;
    result.runs = found.runs;
    result.forked_runs = found.forked_runs;
    result.seconds = search.seconds();
    result.skips = found.skips;
    if (!found.failure) {
        require_a_verdict(found);
        return result;
    }

    result.verdict = found.failure->verdict;
    result.first_failing_input = found.failure->input;
    if (found.failure->has_answer) result.first_failing_answer = found.failure->answer;
    // Shrinking a time-out through a server would sit through each one twice.
    const Judge& usual = is_resource_verdict(result.verdict) ? judge : search.judge();
    const Judge shrinker = found.failure->has_answer ? usual : usual.without_answers();
    result.counterexample = shrink(pool, shrinker, std::move(*found.failure),
                                   {options.plan.pack, options.shrink_effort,
                                    seconds_after(options.plan, usual_shrink_seconds)},
                                   progress);
    return result;
}

}  // namespace cpkit
