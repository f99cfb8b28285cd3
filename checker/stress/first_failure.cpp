#include "checker/stress/first_failure.hpp"

#include <map>
#include <mutex>
#include "checker/base/stopwatch.hpp"

namespace cpkit {

void Skips::add(const Skipped& more) {
    Skipped& known = by_reason.emplace(more.first.why, Skipped{0, 0, more.first}).first->second;
    known.runs += more.runs;
    known.cases += more.cases;
}

std::int64_t Skips::runs() const {
    std::int64_t total = 0;
    for (const auto& one : by_reason) total += one.second.runs;
    return total;
}

std::int64_t Skips::untried_cases() const {
    std::int64_t total = 0;
    for (const auto& [why, skipped] : by_reason)
        total += why == SkippedInput::Why::invalid || why == SkippedInput::Why::too_slow
                     ? skipped.cases
                     : 0;
    return total;
}

SearchOutcome first_failure(WorkerPool& pool, const Judge& judge, const Batches& batches,
                            const std::function<bool(const TestRun&)>& wanted) {
    const auto counts = [&](const TestRun& tested) {
        return !tested.passed() && (!wanted || wanted(tested));
    };
    const Judge plain = judge.without_server();
    std::mutex lock;
    SearchOutcome handed_out;
    bool exhausted = false;
    while (!exhausted) {
        // Batches are handed out in order and each is finished, so no earlier failure is missed.
        std::map<std::int64_t, SearchOutcome> failures;
        pool.work([&](Runner& runner) {
            std::unique_lock guard(lock);
            if (exhausted || !failures.empty()) return false;
            const std::optional<Batch> batch = batches();
            exhausted = !batch;
            if (!batch) return false;
            handed_out.cases += batch->cases;
            ++handed_out.runs;
            SearchOutcome so_far{{}, handed_out.cases, handed_out.runs, handed_out.forked_runs};
            guard.unlock();

            const Judge& chosen = batch->needs_new_process ? plain : judge;
            const Stopwatch stopwatch;
            try {
                so_far.failure = batch->is_made_up
                                     ? chosen.examine_in_search(runner, batch->make(),
                                                                batch->is_beyond_reference)
                                     : chosen.examine(runner, batch->make());
                if (batch->finished) batch->finished(stopwatch.seconds(), false);
            } catch (const SkippedInput& skipped) {
                using enum SkippedInput::Why;
                if (batch->finished)
                    batch->finished(stopwatch.seconds(),
                                    skipped.why == too_slow || skipped.why == close_call);
                guard.lock();
                handed_out.skips.add({1, batch->cases, skipped});
                return true;
            }
            guard.lock();
            if (so_far.failure->forked) ++handed_out.forked_runs;
            if (counts(*so_far.failure)) failures.emplace(so_far.runs, std::move(so_far));
            return true;
        });
        for (auto& [run, found] : failures) {
            found.skips = handed_out.skips;
            if (found.failure) judge.confirm(pool.lead(), *found.failure, true);
            if (found.failure && counts(*found.failure)) return std::move(found);
        }
    }
    return handed_out;
}

Batches packed(const Problem& problem, InputStream stream, int per_run) {
    return [&problem, stream = std::move(stream), per_run]() -> std::optional<Batch> {
        std::vector<std::string> cases;
        while (std::ssize(cases) < per_run) {
            std::optional<std::string> next = stream();
            if (!next) break;
            cases.push_back(std::move(*next));
        }
        if (cases.empty()) return std::nullopt;
        const std::int64_t count = std::ssize(cases);
        return Batch{count,
                     [&problem, cases = std::move(cases)] { return join_cases(problem, cases); }};
    };
}

}  // namespace cpkit
