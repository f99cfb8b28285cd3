#pragma once

#include "checker/stress/stress.hpp"

namespace cpkit {

Document stress_report(const Examiner& examiner, const StressOptions& options,
                       const StressResult& result);

}  // namespace cpkit
