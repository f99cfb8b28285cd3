#pragma once

#include "checker/base/progress.hpp"
#include "checker/judge/examiner.hpp"
#include "checker/run/crew.hpp"

namespace cpkit {

struct Diagnosis {
    Mistake mistake;
    std::string evidence;

    /// "Plain queue: it answers like ... on 1,000 of 1,000 grids."
    std::string summary() const { return mistake.name + ": it " + evidence + "."; }
};

/// Names the mistake behind a shrunk failure, from the program's outputs alone. A wrong diagnosis
/// is worse than none, so it gives nothing unless all the evidence fits.
std::optional<Diagnosis> diagnose(Crew& crew, const Examiner& examiner, const Trial& failure,
                                  Progress& progress);

}  // namespace cpkit
