#pragma once

#include "checker/base/json.hpp"
#include "checker/explain/diagnosis.hpp"
#include "checker/judge/sanitizer.hpp"
#include "checker/report/judge_report.hpp"
#include "checker/stress/stress.hpp"

/// Scripts rely on these keys: add to them, but never rename or remove one.
namespace cpkit {

Json stress_json(const Judge& judge, const StressOptions& options, const StressResult& result,
                 const std::optional<Diagnosis>& diagnosis);
Json judge_json(const std::vector<Judged>& solutions);
Json diagnosis_json(const std::optional<Diagnosis>& diagnosis);
Json sanitizer_json(const std::optional<SanitizerFinding>& finding);
Json problem_json(const Problem& problem);

}  // namespace cpkit
