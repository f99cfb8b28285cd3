#pragma once

#include "checker/grade/graded_class.hpp"

namespace cpkit {

/// Signs that a whole class loses marks through the task's set-up rather than its programs.

/// Those that show before anyone is judged.
void warn_of_setup(const GradedTask& task);
/// Those that show in the verdicts.
void warn_of_answers(const GradedTask& task);

}  // namespace cpkit
