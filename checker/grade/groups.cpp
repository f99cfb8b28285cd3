#include "checker/grade/groups.hpp"

#include <map>
#include "checker/explain/general_mistakes.hpp"

namespace cpkit {
namespace {

void choose_board(Group& group) {
    std::map<std::string_view, std::map<const Graded*, const Exhibit*>> failures;
    for (const Graded* member : group.members) {
        const Mark& mark = member->mark;
        for (const Exhibit& exhibit : mark.small_failures)
            failures[exhibit.input][member] = &exhibit;
        if (mark.feedback && mark.feedback->smallest.fits_a_board()) {
            failures[mark.feedback->smallest.input][member] = &mark.feedback->smallest;
        }
    }
    for (const auto& [input, exhibits] : failures) {
        const std::int64_t count = std::ssize(exhibits);
        if (group.board == nullptr || count > group.broken_by_board ||
            (count == group.broken_by_board && input.size() < group.board->input.size())) {
            group.board = exhibits.begin()->second;
            group.broken_by_board = count;
        }
    }
}

}  // namespace

std::optional<Diagnosis> diagnosis_in(const Mark& mark, const Manifest& manifest) {
    if (!mark.feedback || !mark.feedback->finding) return std::nullopt;
    const Finding& finding = *mark.feedback->finding;
    const Mistake* mistake = find_any_mistake(manifest, finding.mistake);
    return mistake != nullptr ? std::optional(Diagnosis{*mistake, finding.evidence}) : std::nullopt;
}

std::vector<Group> group_by_mistake(const Grading& grading, const Manifest& manifest) {
    std::map<std::pair<std::string, Verdict>, Group> by_kind;
    for (const Graded& student : grading.students) {
        const Verdict verdict = student.mark.verdict.value_or(Verdict::AC);
        if (verdict == Verdict::AC) continue;
        const std::optional<Diagnosis> diagnosis = diagnosis_in(student.mark, manifest);
        Group fresh{std::nullopt, verdict};
        if (diagnosis) {
            fresh.mistake = diagnosis->mistake;
        } else if (student.mark.feedback) {
            fresh.slip = student.mark.feedback->slip;
        }
        const std::string name = diagnosis ? diagnosis->mistake.id : fresh.slip;
        const std::pair kind(name, name.empty() ? verdict : Verdict::AC);
        by_kind.try_emplace(kind, fresh).first->second.members.push_back(&student);
    }
    std::vector<Group> groups;
    groups.reserve(by_kind.size());
    for (auto& entry : by_kind) choose_board(groups.emplace_back(std::move(entry.second)));
    const auto rank = [](const Group& group) {
        return std::pair(group.mistake.has_value(), group.members.size());
    };
    std::stable_sort(groups.begin(), groups.end(),
                     [&](const Group& a, const Group& b) { return rank(a) > rank(b); });
    return groups;
}

}  // namespace cpkit
