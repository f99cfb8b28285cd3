#include "checker/explain/search/suspects.hpp"

#include <cmath>

#include "checker/base/text.hpp"
#include "checker/source/outline/values.hpp"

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
    bool has_near_fix = false;  ///< An edit passed every example, and failed only a fuller check.
    bool is_in_the_story = false;
    const code::Statement* statement = nullptr;  ///< The first that is no boilerplate.
    bool has_boilerplate = false;

    bool shows_the_cause() const { return clue != nullptr && clue->is_the_cause; }
};

struct Watched {
    int failing = 0;
    int passing = 0;
};

void weigh_edits(const EditSearch& search, std::map<int, Evidence>& lines) {
    const auto worth = [&](std::size_t i) {
        const Trial& trial = search.trials()[i];
        const double own = trial.passes_all || trial.was_undecided ? 100
                           : trial.objection.empty()               ? trial.merit()
                                                                   : 10;
        return own * std::pow(search.edits()[i].weight, 0.1);
    };
    for (std::size_t i = 0; i < search.edits().size(); ++i) {
        const Edit& edit = search.edits()[i];
        const Trial& trial = search.trials()[i];
        if (!trial.passes_all &&
            (search.parts_of(i).size() > 1 || edit.subject == &subjects::unnamed))
            continue;
        Evidence& line = lines[edit.line];
        const double merit = trial.merit();
        if (merit > 0 && (line.best_edit == code::none || worth(i) > worth(line.best_edit)))
            line.best_edit = i;
        if (trial.passes_all) line.passing_weight += edit.weight;
        line.has_near_fix = line.has_near_fix || trial.failed_check;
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

/// What kind of line it is, before anything has been run.
double prior_of(const code::Outline& outline, const code::Statement& statement, bool always_fails) {
    using Kind = code::Statement::Kind;
    double score = 0;
    if (statement.kind == Kind::branch || statement.kind == Kind::loop) score += 0.6;
    // Few edits stand for a branch that is missing before it.
    if (statement.kind == Kind::otherwise) score += 1.2;
    if (reads_input(outline, statement)) score -= 1;
    if (prints(outline, statement)) score += always_fails ? 1 : 0.2;
    if (is_borrowed(outline, static_cast<std::size_t>(&statement - outline.statements.data())))
        score -= 0.4;
    return score;
}

/// The logarithm of how likely the line is to be the one at fault, give or take a constant. The
/// weights were fitted to 266 real wrong answers, apart from those of clues, which these seldom
/// had.
double score_of(const code::Outline& outline, const Evidence& line, Watched watched) {
    const bool has_run = line.failing_runs > 0;
    const double failing = has_run ? share(line.failing_runs, watched.failing, 1) : 1;
    const double passing = has_run ? share(line.passing_runs, watched.passing, 1) : 1;
    double score = 2 * failing + 1.3 * (failing - passing) + 0.3 * std::log(line.all_weight + 0.1);
    score += 1.4 * line.best_merit + 1.7 * line.best_harmless +
             0.11 * std::log1p(100 * line.merit_weight) + 0.5 * line.nearer;
    if (line.passing_weight > 0) score += 0.5 + 0.2 * std::log1p(50 * line.passing_weight);
    if (line.mended != nullptr) score += 1;
    if (line.has_near_fix) score += 0.8;
    if (line.is_in_the_story) score += 0.3;
    if (line.clue != nullptr) score += line.clue->is_sure ? 3 : 1;
    if (line.shows_the_cause()) score += 10;
    return score + (line.statement != nullptr
                        ? prior_of(outline, *line.statement, watched.passing == 0)
                        : 0);
}

Message mends_all(const Message& subject, std::size_t edits_in_fix) {
    return sentences(
        {edits_in_fix > 1
             ? tr("A small change here, with one more, makes every input tried come out right.")
             : tr("A small change here makes every input tried come out right."),
         tr("It concerns {}.", subject)});
}

Message effect_of(const Trial& trial) {
    const Message failing = counted(trial.failing, "failing input");
    const Message passing = counted(trial.passing, "passing one");
    if (trial.passing == 0) return tr("A small change here mends {} of {}.", trial.fixed, failing);
    if (trial.broken == 0)
        return tr("A small change here mends {} of {}, and breaks none of {}.", trial.fixed,
                  failing, passing);
    return tr("A small change here mends {} of {}, and breaks {} of {}.", trial.fixed, failing,
              trial.broken, passing);
}

Suspect describe(const EditSearch& search, int number, const Evidence& line, Watched watched,
                 std::size_t edits_in_fix) {
    Messages reasons;
    Message objection;
    // Where a tool sees a run go wrong is often far from where it was led astray.
    const bool is_well_founded = line.mended != nullptr || line.shows_the_cause();
    // What some edit happens to mend would only lead away from a cause that is known.
    if (line.shows_the_cause() && line.mended == nullptr && line.clue->cures.empty())
        return {number, line.clue->words, is_well_founded, {}, true};
    if (line.mended != nullptr) {
        reasons.push_back(mends_all(line.mended->subject, edits_in_fix));
    } else if (line.best_edit != code::none) {
        const Trial& trial = search.trials()[line.best_edit];
        reasons = {effect_of(trial),
                   tr("It concerns {}.", *search.edits()[line.best_edit].subject)};
        objection = trial.objection;
        if (trial.failed_check && objection.empty())
            reasons.push_back(trial.was_undecided ? tr("That change could not be checked further.")
                                                  : tr("That change did not pass a fuller check, "
                                                       "so it may only hide the fault."));
    } else if (line.clue == nullptr && line.failing_runs > 0 && watched.passing > 0 &&
               share(line.failing_runs, watched.failing, 0) >
                   share(line.passing_runs, watched.passing, 1)) {
        reasons.push_back(tr("It runs on {} of {}, and on {} of {}.", line.failing_runs,
                             counted(watched.failing, "failing input"), line.passing_runs,
                             counted(watched.passing, "passing one")));
    }
    const Message plain = sentences(reasons);
    return {number,
            sentences({line.clue != nullptr ? line.clue->words : Message(), plain, objection}),
            is_well_founded, plain, line.clue != nullptr && line.clue->is_sure};
}

}  // namespace

std::vector<Suspect> cured_suspects(const Clue& clue, int mended_line) {
    const Message cure = mends_all(clue.subject, 1);
    const Suspect mended{mended_line, sentences({clue.words, cure}), true, cure};
    if (mended_line == clue.line) return {mended};
    return {{mended_line, cure, true, cure}, {clue.line, clue.words, false, {}, true}};
}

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
        if (line == lines.end() || line->second.statement != nullptr ||
            statement.kind == code::Statement::Kind::function)
            continue;
        if (is_boilerplate(outline, statement)) {
            line->second.has_boilerplate = true;
        } else {
            line->second.statement = &statement;
        }
    }
    std::erase_if(lines, [](const auto& entry) {
        const Evidence& line = entry.second;
        return line.has_boilerplate && line.statement == nullptr && line.mended == nullptr &&
               line.clue == nullptr && line.passing_weight == 0;
    });
    for (auto& [number, line] : lines) line.is_in_the_story = search.leads().story.contains(number);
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
    std::vector<Suspect> suspects;
    const bool cause_is_known =
        !clues.empty() && clues.front().is_the_cause && clues.front().cures.empty();
    // The line of a fix is first whatever the scores, or the report would point two ways.
    if (!mended.empty())
        suspects.push_back(
            describe(search, mended[0].line, lines[mended[0].line], watched, mended.size()));
    for (const auto& [score, number] : ranked) {
        if (!mended.empty() && number == mended[0].line) continue;
        const Evidence& line = lines[number];
        Suspect suspect = describe(search, number, line, watched, mended.size());
        // Beside a fix or a known cause, what only mends some inputs would lead away from it.
        const bool is_a_guess = !suspect.is_well_founded && line.passing_weight == 0 &&
                                (line.clue == nullptr || !line.clue->is_sure);
        if (suspects.size() < most_suspects && !suspect.why.empty() &&
            !(is_a_guess && (cause_is_known || !mended.empty())))
            suspects.push_back(std::move(suspect));
    }
    return suspects;
}

}  // namespace cpkit
