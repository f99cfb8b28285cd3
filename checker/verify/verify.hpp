#pragma once

#include <cstdint>

#include "checker/run/build/builder.hpp"
#include "checker/verify/verification.hpp"

namespace cpkit {

/// What checking a problem's programs needs.
struct Inspection {
    const Problem& problem;
    WorkerPool& pool;
    const Builder& builder;
    Progress& progress;
    Limits limits;
    BuildOptions build{};
    std::uint64_t seed = 1;
};

/// Checks every claim of a problem. With `mutants`, also that its tests catch every small change
/// to the reference that matters.
Verification verify(const Inspection& inspection, bool mutants);

}  // namespace cpkit
