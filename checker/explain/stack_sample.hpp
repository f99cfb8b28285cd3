#pragma once

#include "checker/judge/judge.hpp"

namespace cpkit {

/// Where a program is on a tiny input, once it should long have ended: its own lines, innermost
/// first. Empty where that cannot be seen. C and C++ must be built with the sanitizers.
std::vector<SourceLine> sample_stack(Runner& runner, const Judge& judge, std::string_view input);

}  // namespace cpkit
