#pragma once

#include "checker/explain/pipeline.hpp"

namespace cpkit {

/// `next` is the command to suggest: after a lesson, for the user's own program; after a pass, for
/// a longer search.
Document explain_report(const Explanation& found, const std::string& next);

/// The lines that turn a wrong solution into the reference.
Listing difference_report(const Manifest& manifest, const KnownSolution& wrong);

/// One line. Nothing where a hint has named the cause and no mistake was found besides.
Document diagnosis_line(const DiagnosisOutcome& outcome);

}  // namespace cpkit
