#include "checker/verify/verify.hpp"

#include "checker/verify/claims.hpp"

namespace cpkit {

Verification verify(const Inspection& inspection, bool mutants) {
    const Manifest& manifest = inspection.problem.manifest();
    Verification result;
    std::vector<Extent> extents;
    result.claims.push_back(check_data(inspection, result.tests, extents));
    result.claims.push_back(check_quotations(manifest));
    result.claims.push_back(check_bounds(extents));
    result.claims.push_back(check_notable_answers(manifest, result.tests));
    for (Claim& claim : check_solutions(inspection, result.tests, result.solutions)) {
        result.claims.push_back(std::move(claim));
    }
    if (mutants) result.claims.push_back(check_mutants(inspection, result.tests, result.mutants));
    return result;
}

}  // namespace cpkit
