#include "checker/stress/stress.hpp"

#include <deque>
#include <utility>

#include "checker/base/seeds.hpp"

namespace cpkit {
namespace {

/// Most failures show within these runs, before a server has been worth building.
constexpr std::int64_t runs_before_server = 200;
/// A server is linked differently, which undefined behaviour can notice, so some runs never use it.
constexpr std::int64_t new_process_every = 256;

constexpr double forks_alone = 12'000;
constexpr double new_processes_alone = 1500;

const Message searching = tr("Searching");
const Message trying_all = tr("Trying every input");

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
                of_pass = packed(plain_.problem(), valid_ones(enumeration, passes.front().size),
                                 repeating ? 1 : per_run);
                batch = of_pass();
            }
            progress_.update({trying_all, done, scale.noun,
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

    SearchOutcome try_at_random(InputsTried& tried, GuidedCounts& guided) {
        const bool will_be_guided = can_be_guided();
        Schedule schedule(plain_.problem(), options_.plan, stopwatch_);
        SearchOutcome found = run([&] {
            progress_.update(
                {searching, schedule.tried().cases, Noun("case"), schedule.fraction_done()});
            return will_be_guided && schedule.has_had_its_turn() ? std::nullopt : schedule.next();
        });
        tried = schedule.tried();
        tried.worst_shapes_invalid = std::min(found.invalid_worst_shapes, tried.worst_shapes);
        tried.worst_shapes -= tried.worst_shapes_invalid;
        if (found.failure || !will_be_guided || schedule.fraction_done() >= 1) return found;

        const std::unique_ptr<Observer> observer = options_.make_observer();
        const auto may_go_on = [&] {
            progress_.update(
                {searching, found.cases + guided.inputs, Noun("case"), schedule.fraction_done()});
            return schedule.fraction_done() < 1;
        };
        const std::uint64_t seed =
            derive_seed(options_.plan.seed, static_cast<std::uint64_t>(options_.plan.shard.number));
        SearchOutcome more =
            search_with_guidance(pool_, judge(), *observer, seed, may_go_on, guided);
        more.follow(found);
        return more;
    }

    /// Samples in which only what no promise speaks of is changed.
    std::optional<TestRun> try_varied_samples(const Promises& promises) {
        constexpr std::uint64_t most_runs = 1500;
        constexpr double most_seconds = 3;
        if (!promises.can_vary_samples()) return std::nullopt;
        const double start = seconds();
        std::uint64_t runs = 0;
        const Batches varied = [&]() -> std::optional<Batch> {
            if (++runs > most_runs || seconds() > start + most_seconds) return std::nullopt;
            progress_.update({searching, static_cast<std::int64_t>(runs), Noun("case")});
            return Batch{1, [&promises, seed = derive_seed(options_.plan.seed, runs)] {
                             return promises.vary_a_sample(seed);
                         }};
        };
        return first_failure(pool_, judge(), varied).failure;
    }

  private:
    /// Where a promise is in doubt, so would be whatever it found.
    bool can_be_guided() const {
        const SearchPlan& plan = options_.plan;
        const Problem& problem = plain_.problem();
        return options_.make_observer && !plan.cases && !plan.family && !plan.size &&
               plan.parameters.empty() && problem.anatomy() != nullptr &&
               !problem.families().empty() && plain_.program().talk.is_by_streams() &&
               (problem.promises() == nullptr || options_.allowed == Allowed::whole_spec);
    }

    /// A spec lists its inputs with no regard to a validator.
    InputStream valid_ones(const Enumeration& enumeration, int size) const {
        const Problem& problem = plain_.problem();
        if (problem.validation() != Validation::validator) return enumeration.all_of_size(size);
        return [&problem, all = enumeration.all_of_size(size)]() -> std::optional<std::string> {
            while (const std::optional<std::string> input = all()) {
                try {
                    return problem.read(*input, Bounds::statement).clean;
                } catch (const InputError&) {
                }
            }
            return std::nullopt;
        };
    }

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
        // A server that needs no build is worth having just to shrink a wrong answer.
        const bool helps_shrink = is_served && !needs_relinking && opening.failure &&
                                  opening.failure->verdict == Verdict::WA;
        if (!waiting && !helps_shrink) return opening;

        const Stopwatch building;
        if (const Program* server = options_.build_server ? options_.build_server() : nullptr) {
            quick_.emplace(plain_.with_server(*server));
        }
        stopwatch_.exclude(building);
        if (!waiting) return opening;
        runs = 0;
        SearchOutcome rest = first_failure(pool_, judge(), [&] {
            std::optional<Batch> batch = waiting ? std::exchange(waiting, std::nullopt) : batches();
            if (batch && needs_relinking && ++runs % new_process_every == 0)
                batch->needs_new_process = true;
            return batch;
        });
        rest.follow(opening);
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

/// With no sure failure, the first output that differs but may be right too.
std::optional<TestRun> other_answer_in(const SearchOutcome& found, Runner& runner,
                                       const Judge& judge) {
    const auto differing = found.skips.by_reason.find(SkippedInput::Why::several_answers);
    if (differing == found.skips.by_reason.end()) return std::nullopt;
    TestRun tested = judge.counting_other_answers().examine(runner, differing->second.first.input);
    return tested.passed() ? std::nullopt : std::optional(std::move(tested));
}

/// Whether the failure is on an input that is surely allowed. If not, one that is may replace it.
bool make_sure(TestRun& failure, FailureSearch& search, const StressOptions& options) {
    const Problem& problem = search.judge().problem();
    const Promises* promises = problem.promises();
    const bool is_the_users =
        options.input ? options.allowed != Allowed::nothing : problem.generator_spec() == nullptr;
    if (promises == nullptr || is_the_users || !promises->doubt_about(failure.input, ""))
        return true;
    std::optional<TestRun> sure =
        options.input || failure.may_be_right ? std::nullopt : search.try_varied_samples(*promises);
    if (sure) failure = std::move(*sure);
    return sure.has_value();
}

void shrink_into(StressResult& result, TestRun failure, WorkerPool& pool, FailureSearch& search,
                 const StressOptions& options, Progress& progress) {
    const Problem& problem = search.judge().problem();
    const bool minds_promises = options.weighs_doubts && problem.promises() != nullptr &&
                                options.allowed != Allowed::whole_spec;
    const bool is_allowed = !minds_promises || make_sure(failure, search, options);
    result.verdict = failure.verdict;
    result.first_failing_input = failure.input;
    if (failure.has_answer) result.first_failing_answer = failure.answer;
    const auto shrunk = [&](const TestRun& from, bool keeps_promises) {
        if (options.shrink_effort == 0) return Shrunk{from};
        // Shrinking a time-out through a server would sit through each one twice.
        const Judge usual =
            is_resource_verdict(from.verdict) ? search.judge().without_server() : search.judge();
        const Judge answered = from.has_answer ? usual : usual.without_answers();
        const Judge judge = from.may_be_right ? answered.counting_other_answers() : answered;
        return shrink(pool, keeps_promises ? judge.keeping_promises(from.input) : judge, from,
                      {options.plan.pack, options.shrink_effort,
                       seconds_after(options.plan, usual_shrink_seconds)},
                      progress);
    };
    const TestRun& least =
        result.counterexample.emplace(shrunk(failure, minds_promises && is_allowed)).tested;
    if (least.may_be_right) {
        result.doubt = {Doubt::About::answer,
                        verbatim(problem.comparison().doubts.several_answers)};
    } else if (!is_allowed) {
        result.doubt = problem.promises()->doubt_about(least.input, "");
    }

    constexpr std::size_t long_input = 120;
    if (!minds_promises || result.doubt || least.input.size() < long_input ||
        is_resource_verdict(least.verdict))
        return;
    if (TestRun shorter = shrunk(least, false).tested; 2 * shorter.input.size() < long_input)
        result.shorter_if_allowed = std::move(shorter);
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
        result.tried.most_cases_in_a_run = per_run;
        result.alone_up_to =
            per_run > 1 ? search.largest_alone(*options.exhaustive_size) : *options.exhaustive_size;
        found = search.try_all(*options.exhaustive_size, per_run, result.alone_up_to);
    } else {
        found = search.try_at_random(result.tried, result.guided);
    }
    static_cast<SearchCounts&>(result) = found;
    result.seconds = search.seconds();
    if (!found.failure && options.weighs_doubts)
        found.failure = other_answer_in(found, pool.lead(), judge);
    if (found.failure) {
        shrink_into(result, std::move(*found.failure), pool, search, options, progress);
    } else {
        require_a_verdict(found);
    }
    return result;
}

}  // namespace cpkit
