#pragma once

#include "checker/base/progress.hpp"
#include "checker/judge/judge.hpp"
#include "checker/run/worker_pool.hpp"

namespace cpkit {

struct Diagnosis {
    Mistake mistake;
    std::string evidence;

    /// "Plain queue: it answers like ... on 1,000 of 1,000 inputs."
    std::string summary() const { return mistake.name + ": it " + evidence + "."; }
};

struct DiagnosisOutcome {
    std::optional<Diagnosis> named{};
    /// With none named: whether every known mistake was tried, and no hint speaks either.
    bool nothing_fits = false;
    bool out_of_time = false;
};

inline constexpr double usual_diagnosis_seconds = 20;

/// When diagnosis gives up: after `seconds`, or four of the program's time limits if that is more.
StopToken diagnosis_deadline(const Judge& judge, double seconds = usual_diagnosis_seconds);

/// Names the mistake behind a shrunk failure, from the program's outputs alone. A wrong diagnosis
/// is worse than none, so it gives nothing unless all the evidence fits before `deadline`.
std::optional<Diagnosis> diagnose(WorkerPool& pool, const Judge& judge, const TestRun& failure,
                                  Progress& progress, const StopToken& deadline = {});

}  // namespace cpkit
