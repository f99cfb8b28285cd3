#pragma once

#include "checker/stress/stress.hpp"

namespace cpkit {

Document stress_report(const Judge& judge, const StressOptions& options,
                       const StressResult& result);

}  // namespace cpkit
