#pragma once

#include <cstdint>

#include "checker/judge/session.hpp"
#include "checker/verify/verification.hpp"

namespace cpkit {

/// Checks every claim of a problem. With `mutants`, also that its tests catch every small change
/// to the reference that matters.
Verification verify(Session& session, std::uint64_t seed, bool mutants);

}  // namespace cpkit
