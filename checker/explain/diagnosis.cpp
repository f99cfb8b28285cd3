#include "checker/explain/diagnosis.hpp"

#include "checker/explain/experiments.hpp"
#include "checker/explain/probe_runner.hpp"

namespace cpkit {
namespace {

std::optional<Finding> find_modelled(WorkerPool& pool, const Judge& judge, const TestRun& failure) {
    if (split_cases(judge.problem(), failure.input).size() > 1) return std::nullopt;
    ProbeRunner probes(pool, judge);
    return judge.problem().teaching()->recognise(
        probes, {failure.input, failure.verdict, failure.run.output});
}

}  // namespace

StopToken diagnosis_deadline(const Judge& judge, double seconds) {
    return judge.stop().within(std::max(seconds, 4 * judge.allowed_seconds()));
}

std::optional<Diagnosis> diagnose(WorkerPool& pool, const Judge& judge, const TestRun& failure,
                                  Progress& progress, const StopToken& deadline) {
    const Problem& problem = judge.problem();
    if (problem.teaching() == nullptr) return std::nullopt;
    progress.update({"Diagnosing"});
    try {
        for (const auto find : {find_modelled, find_costly_growth, find_memory_need,
                                find_stale_state, find_size_limit}) {
            const std::optional<Finding> found = find(pool, judge.until(deadline), failure);
            const Mistake* mistake =
                found ? problem.manifest().find_mistake(found->mistake) : nullptr;
            if (mistake != nullptr) return Diagnosis{*mistake, found->evidence};
        }
    } catch (const Stopped&) {
        judge.stop().throw_if_stopped();
    }
    return std::nullopt;
}

}  // namespace cpkit
