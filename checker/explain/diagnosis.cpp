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

std::optional<Diagnosis> diagnose(Crew& crew, const Examiner& examiner, const Trial& failure,
                                  Progress& progress) {
    const Problem& problem = examiner.problem();
    if (problem.teaching() == nullptr) return std::nullopt;
    progress.update({"Diagnosing"});
    for (const auto find : {find_modelled, find_explosion, find_stale_state, find_size_limit}) {
        const std::optional<Finding> found = find(crew, examiner, failure);
        const Mistake* mistake = found ? problem.manifest().find_mistake(found->mistake) : nullptr;
        if (mistake != nullptr) return Diagnosis{*mistake, found->evidence};
    }
    return std::nullopt;
}

}  // namespace cpkit
