#pragma once

#include "checker/explain/diagnosis.hpp"
#include "checker/grade/grading.hpp"

namespace cpkit {

std::optional<Diagnosis> diagnosis_in(const Mark& mark, const Manifest& manifest);

/// Students who made one mistake; or else one slip; or else who got one verdict.
struct Group {
    std::optional<Mistake> mistake;
    Verdict verdict = Verdict::WA;  ///< The first member's.
    std::string slip{};
    std::vector<const Graded*> members{};
    /// Of the small inputs, the one seen to break the most members. Null if none is small.
    const Exhibit* board = nullptr;
    std::int64_t broken_by_board = 0;
};

/// Of those who were judged and not accepted. Named mistakes come first, the commonest at the top.
std::vector<Group> group_by_mistake(const Grading& grading, const Manifest& manifest);

}  // namespace cpkit
