#include "checker/explain/search/suspects.hpp"

#include <fmt/format.h>

#include <cmath>

#include "checker/base/text.hpp"
#include "checker/explain/code/values.hpp"

namespace cpkit {
namespace {

/// All that is known of one line.
struct Evidence {
    const Mended* mended = nullptr;
    const Clue* clue = nullptr;
    std::size_t best_edit = code::none;
    double passing_weight = 0;  ///< Of its edits that pass every example.
    double best_merit = 0;
    double best_harmless = 0;  ///< The merit of the best that breaks nothing.
    double merit_weight = 0;   ///< Of all its edits, each counted by its merit.
    double all_weight = 0;
    double nearer = 0;
    int failing_runs = 0;
    int passing_runs = 0;
    const code::Statement* statement = nullptr;
};

struct Watched {
    int failing = 0;
    int passing = 0;
};

void weigh_edits(const EditSearch& search, std::map<int, Evidence>& lines) {
    const auto worth = [&](std::size_t i) {
        const Trial& trial = search.trials()[i];
        return (trial.passes_all ? 100 : trial.merit()) * std::pow(search.edits()[i].weight, 0.1);
    };
    for (std::size_t i = 0; i < search.edits().size(); ++i) {
        const Edit& edit = search.edits()[i];
        const Trial& trial = search.trials()[i];
        Evidence& line = lines[edit.line];
        const double merit = trial.merit();
        if (merit > 0 && (line.best_edit == code::none || worth(i) > worth(line.best_edit)))
            line.best_edit = i;
        if (trial.passes_all) line.passing_weight += edit.weight;
        if (trial.broken == 0) line.best_harmless = std::max(line.best_harmless, merit);
        line.best_merit = std::max(line.best_merit, merit);
        line.merit_weight += edit.weight * merit * merit;
        line.all_weight += edit.weight;
        line.nearer = std::max(line.nearer, trial.nearer);
    }
}

Watched count_runs(const Baseline& baseline, std::map<int, Evidence>& lines) {
    Watched watched;
    for (const std::vector<Observed>* list : {&baseline.failing, &baseline.passing}) {
        for (const Observed& one : *list) {
            if (!one.has_lines) continue;
            ++(one.is_right ? watched.passing : watched.failing);
            for (const auto& ran : one.run.lines) {
                if (const auto line = lines.find(ran.first); line != lines.end())
                    ++(one.is_right ? line->second.passing_runs : line->second.failing_runs);
            }
        }
    }
    return watched;
}

double share(int part, int whole, double otherwise) {
    return whole == 0 ? otherwise : static_cast<double>(part) / whole;
}

std::vector<double> features(const code::Outline& outline, const Evidence& line, Watched watched) {
    const bool has_run = line.failing_runs > 0;
    const double failing = has_run ? share(line.failing_runs, watched.failing, 1) : 1;
    const double passing = has_run ? share(line.passing_runs, watched.passing, 1) : 1;
    const code::Statement* s = line.statement;
    using Kind = code::Statement::Kind;
    const auto flag = [](bool b) { return b ? 1.0 : 0.0; };
    return {flag(line.mended != nullptr),
            flag(line.passing_weight > 0),
            std::log1p(line.passing_weight / 0.02),
            line.best_merit,
            line.best_harmless,
            std::log1p(line.merit_weight / 0.01),
            line.nearer,
            failing,
            failing - passing,
            std::log(line.all_weight + 0.1),
            flag(line.clue != nullptr && line.clue->is_sure),
            flag(line.clue != nullptr && !line.clue->is_sure),
            flag(s != nullptr && reads_input(outline, *s)),
            flag(s != nullptr && prints(outline, *s)),
            flag(s != nullptr && prints(outline, *s) && watched.passing == 0),
            flag(s != nullptr && s->kind == Kind::branch),
            flag(s != nullptr && s->kind == Kind::loop),
            flag(s != nullptr && s->kind == Kind::otherwise),
            flag(s != nullptr &&
                 is_borrowed(outline, static_cast<std::size_t>(s - outline.statements.data())))};
}

double score_of(const code::Outline& outline, const Evidence& line, Watched watched) {
    const std::vector<double> weights{0.9, 0.3, 0.2, 1.26,  1.74, 0.13, 1.74, 1.33, 1.37, 0.19,
                                      3,   1,   -1,  -0.54, 0.86, 0.69, 0.51, 0.5,  -1};
    const std::vector<double> f = features(outline, line, watched);
    double score = 0;
    for (std::size_t i = 0; i < f.size(); ++i) score += f[i] * weights[i];
    return score;
}

Suspect describe(const EditSearch& search, int number, const Evidence& line, Watched watched,
                 std::size_t edits_in_fix) {
    std::vector<std::string> reasons;
    bool is_well_founded = line.mended != nullptr || (line.clue != nullptr && line.clue->is_sure);
    if (line.clue != nullptr) reasons.push_back(line.clue->words);
    if (line.mended != nullptr) {
        reasons.push_back(fmt::format(
            "A small change here{} makes every input tried come out right. It concerns {}.",
            edits_in_fix > 1 ? ", with one more," : "", line.mended->subject));
    } else if (line.best_edit != code::none) {
        const Trial& trial = search.trials()[line.best_edit];
        is_well_founded = is_well_founded || trial.passes_all ||
                          (trial.broken == 0 && trial.fixed > 2 && trial.merit() >= 0.5);
        std::string effect = fmt::format("A small change here mends {} of {}", trial.fixed,
                                         counted(trial.failing, "failing input"));
        if (trial.passing > 0)
            effect += fmt::format(", and breaks {} of {}",
                                  trial.broken == 0 ? "none" : std::to_string(trial.broken),
                                  counted(trial.passing, "passing one"));
        reasons.push_back(
            fmt::format("{}. It concerns {}.", effect, search.edits()[line.best_edit].subject));
    } else if (line.clue == nullptr && line.failing_runs > 0 && watched.passing > 0 &&
               share(line.failing_runs, watched.failing, 0) >
                   share(line.passing_runs, watched.passing, 1)) {
        reasons.push_back(fmt::format("It runs on {} of {}, and on {} of {}.", line.failing_runs,
                                      counted(watched.failing, "failing input"), line.passing_runs,
                                      counted(watched.passing, "passing one")));
    } else if (line.clue == nullptr) {
        reasons.emplace_back(
            line.nearer > 0
                ? "A small change here brings the output nearer to the answer, but mends no input."
                : "The failing input reaches it, but no small change here mends anything.");
    }
    return {number, join(reasons, " "), is_well_founded};
}

}  // namespace

std::vector<Suspect> rank_suspects(const EditSearch& search, const std::vector<Clue>& clues,
                                   const std::vector<Mended>& mended) {
    const code::Outline& outline = search.outline();
    std::map<int, Evidence> lines;
    weigh_edits(search, lines);
    for (const Mended& one : mended) lines[one.line].mended = &one;
    for (const Clue& clue : clues) {
        if (clue.line > 0 && lines[clue.line].clue == nullptr) lines[clue.line].clue = &clue;
    }
    for (const code::Statement& statement : outline.statements) {
        const auto line =
            statement.head.empty() ? lines.end() : lines.find(outline.line(statement.head.first));
        if (line != lines.end() && line->second.statement == nullptr)
            line->second.statement = &statement;
    }
    const Watched watched = count_runs(search.baseline(), lines);
    // An else runs whenever its body does.
    for (auto& [number, line] : lines) {
        if (line.statement == nullptr || line.statement->kind != code::Statement::Kind::otherwise)
            continue;
        const auto body = lines.upper_bound(number);
        if (body == lines.end() || line.failing_runs > 0) continue;
        line.failing_runs = body->second.failing_runs;
        line.passing_runs = body->second.passing_runs;
    }

    std::multimap<double, int, std::greater<>> ranked;
    for (const auto& [number, line] : lines)
        ranked.emplace(score_of(outline, line, watched), number);
    if (getenv("DUMP"))  // DUMP
        for (const auto& [number, line] : lines)
            fmt::print(stderr, "FEAT {} {}\n", number,
                       fmt::join(features(outline, line, watched), " "));  // DUMP
    std::vector<Suspect> suspects;
    for (const auto& [score, number] : ranked) {
        if (suspects.size() < most_suspects)
            suspects.push_back(describe(search, number, lines[number], watched, mended.size()));
    }
    return suspects;
}

}  // namespace cpkit
