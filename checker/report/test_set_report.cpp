#include "checker/report/test_set_report.hpp"

#include "checker/base/unicode.hpp"
#include "checker/report/failure.hpp"
#include "checker/report/mapped.hpp"

namespace cpkit {
namespace {

void add_strength(const Strength& strength, Pointers& lines) {
    constexpr std::size_t most_shown = 5;
    if (strength.mutants > 0) {
        Messages words{tr("{} of {} to the reference.", strength.caught,
                          counted(strength.mutants, "small change"))};
        if (strength.missed > 0)
            words.push_back(tr("There was no room for tests that catch {} more.", strength.missed));
        if (strength.caught + strength.missed < strength.mutants)
            words.push_back(tr("No small input that was tried tells the other {} from it.",
                               strength.mutants - strength.caught - strength.missed));
        lines.items.push_back({tr("Catches"), sentences(words)});
    }
    Messages survivors;
    for (const auto& [line, change] : strength.survivors) {
        if (survivors.size() < most_shown) survivors.push_back(tr("line {}: {}", line, change));
    }
    if (strength.survivors.size() > most_shown) survivors.push_back(tr("more with --json"));
    if (!survivors.empty()) lines.items.push_back({tr("Survivors"), join(survivors, "; ")});
    if (strength.branches > 0)
        lines.items.push_back(
            {tr("Covers"),
             tr("{} of the {} through the reference that {} took", strength.branches_covered,
                counted(strength.branches, "way"), counted(strength.inputs_tried, "input"))});
    Messages answers;
    for (const auto& [kind, count] : strength.answers)
        answers.push_back(kind.empty() ? tr("[answers] {} with others", count)
                                       : tr("[answers] {} with {}", count, excerpt(kind)));
    if (strength.answers.contains(""))
        std::rotate(answers.begin(), answers.begin() + 1, answers.end());
    if (answers.size() > 1) lines.items.push_back({tr("Answers"), join(answers, ", ")});
}

Json strength_json(const Strength& strength) {
    const auto survivor_json = [](const Strength::Survivor& one) {
        return Json(Json::Object{{"line", one.line}, {"change", one.change}});
    };
    return Json::Object{{"inputs_tried", strength.inputs_tried},
                        {"mutants", strength.mutants},
                        {"caught", strength.caught},
                        {"missed", strength.missed},
                        {"survivors", mapped(strength.survivors, survivor_json)},
                        {"branches", strength.branches},
                        {"branches_covered", strength.branches_covered},
                        {"answers", Json::Object(strength.answers.begin(), strength.answers.end())},
                        {"dropped", strength.dropped}};
}

std::string_view verdict_in(const WrittenSet::Catch& one) {
    return code_of(one.failure ? one.failure->verdict : Verdict::AC);
}

}  // namespace

Document test_set_report(const Problem& problem, const WrittenSet& set, const fs::path& folder) {
    Pointers lines;
    if (set.strength) add_strength(*set.strength, lines);
    for (const WrittenSet::Catch& one : set.catches) {
        lines.items.push_back({one.solution, one.failure
                                                 ? tr("{} on {}, {}", verdict_in(one), one.test,
                                                      summarise_input(problem, one.failure->input))
                                                 : tr("no failure found, so no test was added")});
    }
    lines.items.push_back({tr("Wrote {}", counted(std::ssize(set.record.entries), "test")),
                           verbatim(folder.string())});
    return {lines};
}

Json test_set_json(const WrittenSet& set, const fs::path& folder) {
    const auto catch_json = [](const WrittenSet::Catch& one) {
        return Json(Json::Object{{"solution", one.solution},
                                 {"verdict", verdict_in(one)},
                                 {"test", one.failure ? Json(one.test) : Json()}});
    };
    return Json::Object{{"folder", folder.string()},
                        {"seed", set.record.seed},
                        {"tests", mapped(set.record.entries, &TestRecord::Entry::to_json)},
                        {"caught", mapped(set.catches, catch_json)},
                        {"strength", set.strength ? strength_json(*set.strength) : Json()}};
}

}  // namespace cpkit
