#pragma once

#include "checker/base/json.hpp"
#include "checker/explain/diagnosis.hpp"
#include "checker/workspace/local_tests.hpp"

namespace cpkit {

/// Each test's verdict, the output of those that have none, and the first failure.
Document test_report(const Judge& judge, const LocalRun& run);
Document cause_report(const Program& program, const DiagnosisOutcome& cause);
Json test_json(const Judge& judge, const LocalRun& run, const DiagnosisOutcome& cause);

}  // namespace cpkit
