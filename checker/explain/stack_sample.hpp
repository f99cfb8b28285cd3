#pragma once

#include "checker/judge/session.hpp"

namespace cpkit {

/// Where a program is on a tiny input, once it should long have ended: its own lines, innermost
/// first. Empty for any other failure, and where that cannot be seen.
std::vector<SourceLine> locate_runaway(Session& session, const Program& program,
                                       const TestRun& failure);

}  // namespace cpkit
