#include "checker/verify/verify.hpp"

#include <algorithm>
#include "checker/base/errors.hpp"
#include "checker/verify/claims.hpp"

namespace cpkit {

Verification verify(Session& session, std::uint64_t seed, bool mutants) {
    const Manifest& manifest = session.problem().manifest();
    if (mutants && session.problem().families().empty()) {
        throw UsageError("--mutants stresses the survivors, and this problem has no generator.");
    }
    session.limits();  // Worked out once, before any worker asks.
    Verification result;
    std::vector<Extent> extents;
    result.claims.push_back(check_data(session, seed, result.tests, extents));
    if (manifest.has_texts_and_plan) {
        result.claims.push_back(check_quotations(manifest));
        result.claims.push_back(check_bounds(extents));
        result.claims.push_back(check_notable_answers(manifest, result.tests));
    }
    if (!manifest.programs.checkers.empty() && manifest.programs.interactor.empty())
        result.claims.push_back(check_checker(session, result.tests));
    for (Claim& claim : check_solutions(session, result.tests, result.solutions)) {
        result.claims.push_back(std::move(claim));
    }
    if (!manifest.subtasks.empty() ||
        std::ranges::any_of(manifest.solutions, &KnownSolution::declares_score))
        result.claims.push_back(check_subtasks(manifest, result.tests, result.solutions));
    if (mutants)
        result.claims.push_back(check_mutants(session, seed, result.tests, result.mutants));
    return result;
}

}  // namespace cpkit
