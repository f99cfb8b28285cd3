#pragma once

#include "checker/explain/diagnosis.hpp"

namespace cpkit {

/// The problem's own lesson on one case, then the lines that mend the naive solution.
Document lesson_report(const Problem& problem, std::string_view one_case);

/// The lines that turn a wrong solution into the reference.
Listing difference_report(const Manifest& manifest, const KnownSolution& wrong);

/// One line. Nothing where a hint has named the cause and no mistake was found besides.
Document diagnosis_line(const DiagnosisOutcome& outcome);
/// The evidence, a hint, and only then the fix.
Document diagnosis_report(const Manifest& manifest, const DiagnosisOutcome& outcome);

}  // namespace cpkit
