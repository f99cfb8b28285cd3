#include "checker/explain/diagnosis.hpp"

#include "checker/explain/experiments.hpp"
#include "checker/explain/interview.hpp"

namespace cpkit {
namespace {

std::optional<Finding> find_modelled(Crew& crew, const Examiner& examiner, const Trial& failure) {
    if (split_cases(examiner.problem(), failure.input).size() > 1) return std::nullopt;
    Interview interview(crew, examiner);
    return examiner.problem().teaching()->recognise(
        interview, {failure.input, failure.verdict, failure.run.output});
}

}  // namespace

StopToken diagnosis_deadline(const Examiner& examiner, double seconds) {
    return examiner.stop().within(std::max(seconds, 4 * examiner.allowed_seconds()));
}

std::optional<Diagnosis> diagnose(Crew& crew, const Examiner& examiner, const Trial& failure,
                                  Progress& progress, const StopToken& deadline) {
    const Problem& problem = examiner.problem();
    if (problem.teaching() == nullptr) return std::nullopt;
    progress.update({"Diagnosing"});
    try {
        for (const auto find :
             {find_modelled, find_costly_growth, find_stale_state, find_size_limit}) {
            const std::optional<Finding> found = find(crew, examiner.until(deadline), failure);
            const Mistake* mistake =
                found ? problem.manifest().find_mistake(found->mistake) : nullptr;
            if (mistake != nullptr) return Diagnosis{*mistake, found->evidence};
        }
    } catch (const Stopped&) {
        examiner.stop().throw_if_stopped();
    }
    return std::nullopt;
}

}  // namespace cpkit
