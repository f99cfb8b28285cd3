#include "checker/explain/locate.hpp"

#include "checker/base/text.hpp"
#include "checker/source/difference.hpp"

namespace cpkit {
namespace {

constexpr std::size_t longest_source = 200'000;
constexpr int most_checks = 8;
/// Undefined behaviour elsewhere in the source would sink every change, each after two builds.
constexpr int most_objections = 3;
// How long the search of one changed program takes. Of thousands of unlikely edits, some will fit
// the examples by chance. One that only points to a line gets the least.
constexpr double full_check_seconds = 2;
constexpr double likely_check_seconds = 1.2;
constexpr double short_check_seconds = 1;
constexpr double likely_weight = 0.1;
// It goes on until the unchanged program would have failed so often, within these bounds.
constexpr std::int64_t failures_to_meet = 400;
constexpr std::int64_t fewest_cases = 2'000;
constexpr std::int64_t most_cases = 20'000;

/// The part of a statement that holds the whole edit, as the edit leaves it.
std::string new_code_of(const code::Outline& outline, const Edit& edit) {
    constexpr std::size_t longest = 50;
    if (edit.statement == code::none) return "";
    for (const code::Part& part : outline.statements[edit.statement].parts) {
        const std::size_t start = outline.offset(part.tokens.first);
        const std::string_view old = outline.text(part.tokens);
        std::vector<Splice> splices = edit.splices;
        if (splices.front().offset < start ||
            splices.back().offset + splices.back().length > start + old.size())
            continue;
        for (Splice& splice : splices) splice.offset -= start;
        std::string text = spliced(old, splices);
        if (text.size() <= longest && !contains(text, "\n") && text != "pass") return text;
    }
    return "";
}

/// A cast mends one product, but a wider declaration of its first factor mends every one.
std::optional<Edit> widening_behind(const Program& program, const Clue& clue) {
    if (clue.cures.empty() || !clue.mistake || clue.mistake->mistake != "overflow/product" ||
        program.language.id != "cpp")
        return std::nullopt;
    const code::Outline outline(program.source, program.language.syntax);
    std::size_t at = 0;
    while (at + 1 < outline.tokens.size() &&
           (outline.offset(at) < clue.cures[0][0].offset || outline.word(at) == "("))
        ++at;
    const code::Variable* factor = outline.variable(outline.word(at), at);
    for (Edit& edit : edits_of(outline, {.has_large_values = true, .is_cpp = true},
                               [](std::size_t) { return false; })) {
        if (factor != nullptr && edit.widens_a_declaration && edit.statement == factor->statement &&
            outline.statements[edit.statement].kind == code::Statement::Kind::declaration)
            return std::move(edit);
    }
    return std::nullopt;
}

class Locator {
  public:
    Locator(const Inquiry& inquiry, const std::vector<Example>& failures,
            const LocateOptions& options)
        : inquiry_(inquiry),
          failures_(failures),
          options_(options),
          deadline_(inquiry.judge.stop().within(options.seconds)) {}

    Location run(const std::vector<Clue>& clues, Leads leads, double least_weight) {
        found_.options = options_;
        on_likely_fix_ = leads.on_likely_fix;
        if (!clues.empty()) found_.suspects = cure(clues.front());
        found_.has_small_fix = !found_.suspects.empty();
        if (found_.has_small_fix) return std::move(found_);
        show(tr("Gathering inputs"));
        clues_ = clues;
        for (const Clue& clue : clues) leads.clues.insert(clue.line);
        std::vector<Example> examples = gather_examples(
            inquiry_, failures_, derive_seed(options_.seed, 1), options_.seconds / 16);
        blind_examples_ = std::ssize(examples);
        for (Example& failure : std::exchange(leads.failures, {})) {
            if (std::ranges::count(examples, failure.input, &Example::input) > 0) continue;
            examples.push_back(std::move(failure));
            ++led_failures_;
        }
        EditSearch search(inquiry_, std::move(examples), leads,
                          deadline_.within(options_.seconds / 5), options_.seconds / 12);

        std::vector<Mended> mended;
        if (const std::size_t fix = find_fix(search, least_weight); fix != code::none) {
            for (const std::size_t part : search.parts_of(fix))
                mended.push_back({search.edits()[part].line, *search.edits()[part].subject});
            if (found_.repair)
                found_.repair->new_code = new_code_of(search.outline(), search.edits()[fix]);
        }
        found_.has_small_fix = !mended.empty();
        found_.out_of_time =
            mended.empty() && search.next_weight() > least_weight && objections_ < most_objections;
        found_.suspects = rank_suspects(search, clues, mended);
        return std::move(found_);
    }

  private:
    void show(const Message& activity, std::size_t edits = 0) const {
        inquiry_.progress.update({activity, static_cast<std::int64_t>(edits),
                                  edits > 0 ? Noun("edit") : Noun(),
                                  std::min(clock_.seconds() / options_.seconds, 1.0), 0, true});
    }

    /// A fault can often be mended on several lines, so all that is known of each line has a say.
    std::size_t likeliest_fix(const EditSearch& search) const {
        if (search.best() == code::none) return code::none;
        const bool has_single = search.parts_of(search.best()).size() == 1;
        // An overflow shows where a value is used, but is mended where it is declared.
        for (std::size_t i = 0; i < search.edits().size(); ++i) {
            const Edit& edit = search.edits()[i];
            if (search.trials()[i].passes_all && edit.widens_a_declaration) return i;
        }
        // A line whose edits have failed their check has most often only more of the same.
        const auto refuted = [&](std::size_t i) { return refuted_.count(search.edits()[i].line); };
        std::vector<std::size_t> choices;
        for (const Suspect& suspect : rank_suspects(search, clues_, {})) {
            if (const std::size_t best = search.best(suspect.line);
                best != code::none && (!has_single || search.parts_of(best).size() == 1))
                choices.push_back(best);
        }
        choices.push_back(search.best());
        // A line that prints ranks high, but a far likelier edit elsewhere is nearer to the cause.
        const double least = search.edits()[search.best()].weight / 3;
        std::stable_partition(choices.begin(), choices.end(),
                              [&](std::size_t i) { return search.edits()[i].weight >= least; });
        return std::ranges::min(choices, {}, refuted);
    }

    /// It keeps the source as the repair, if that passes and one is wanted.
    FixCheck check_source(std::string source, double seconds = likely_check_seconds,
                          std::int64_t cases = fewest_cases) {
        show(tr("Checking a change"));
        if (on_likely_fix_) on_likely_fix_(source);
        FixCheck check = check_fix(inquiry_, source, failures_, derive_seed(options_.seed, 2),
                                   options_.wants_fix ? seconds : short_check_seconds, cases);
        if (check.passed) found_.mended = source;
        if (!check.passed || !options_.wants_fix) return check;
        std::string diff = unified_difference(inquiry_.program().source, source,
                                              inquiry_.program().file.filename());
        using enum Repair::Witness;
        found_.repair = {std::move(source),
                         std::move(diff),
                         "",
                         check.inputs,
                         check.worst_shapes,
                         check.is_by_lone_cases               ? lone_cases
                         : inquiry_.program().talk.interactor ? interactor
                         : inquiry_.problem().has_reference() ? reference
                                                              : checker,
                         check.was_sanitized};
        return check;
    }

    bool is_cured_by(const std::vector<Splice>& splices) {
        ++found_.edits_tried;
        return check_source(spliced(inquiry_.program().source, splices)).passed;
    }

    /// Empty if nothing that the clue suggests is a fix.
    std::vector<Suspect> cure(const Clue& clue) {
        if (const std::optional<Edit> wider = widening_behind(inquiry_.program(), clue);
            wider && is_cured_by(wider->splices))
            return cured_suspects(clue, wider->line);
        const bool is_cured =
            std::ranges::any_of(clue.cures, [&](const auto& one) { return is_cured_by(one); });
        return is_cured ? cured_suspects(clue, clue.line) : std::vector<Suspect>{};
    }

    std::int64_t cases_to_check(const EditSearch& search) const {
        const std::int64_t failing = std::ssize(search.baseline().failing) - led_failures_;
        return std::clamp(failures_to_meet * blind_examples_ / std::max<std::int64_t>(failing, 1),
                          fewest_cases, most_cases);
    }

    /// Checks the edits that pass every example, the likeliest first.
    std::size_t first_sound(EditSearch& search) {
        for (std::size_t best = likeliest_fix(search); best != code::none && checks_ < most_checks;
             best = likeliest_fix(search)) {
            if ((checks_++ > 0 && deadline_.stopped()) || objections_ == most_objections) break;
            const Edit& edit = search.edits()[best];
            const FixCheck check =
                check_source(spliced(search.outline().source, edit.splices),
                             edit.weight >= likely_weight && search.parts_of(best).size() == 1
                                 ? likely_check_seconds
                                 : full_check_seconds,
                             cases_to_check(search));
            if (check.passed) return best;
            search.refute(best, check);
            refuted_.insert(edit.line);
            objections_ += check.objection.empty() ? 0 : 1;
            if (!check.counterexample ||
                std::ranges::count(failures_, check.counterexample->input, &Example::input) > 0)
                continue;
            failures_.push_back(*check.counterexample);
        }
        return code::none;
    }

    std::size_t find_fix(EditSearch& search, double least_weight) {
        std::size_t fix = code::none;
        bool wants_pairs = options_.wants_fix && least_weight == 0;
        const auto has_more = [&] {
            return search.next_weight() > least_weight && !deadline_.stopped() &&
                   objections_ < most_objections;
        };
        while (fix == code::none && has_more()) {
            search.try_more(deadline_,
                            [&] { show(tr("Trying small changes"), search.edits_tried()); });
            // While it is cheap, other lines get their chance too.
            const std::size_t best = search.best();
            const bool has_rivals = best != code::none && !search.needs_build() &&
                                    search.next_weight() > search.edits()[best].weight / 10;
            if (!(has_rivals && has_more() && clock_.seconds() < options_.seconds / 5))
                fix = first_sound(search);
            const bool is_late = clock_.seconds() > 0.7 * options_.seconds;
            if (fix == code::none && wants_pairs && (search.needs_build() || is_late)) {
                search.add_pairs();
                wants_pairs = false;
            }
        }
        found_.edits_tried += search.edits_tried();
        return fix;
    }

    const Inquiry& inquiry_;
    std::vector<Example> failures_;  ///< Those of changed programs too.
    const LocateOptions& options_;
    Stopwatch clock_;
    StopToken deadline_;
    std::vector<Clue> clues_;
    std::function<void(const std::string&)> on_likely_fix_;
    std::int64_t blind_examples_ = 0;
    std::int64_t led_failures_ = 0;
    std::multiset<int> refuted_;  ///< A line for each edit that has failed its check.
    int checks_ = 0;
    int objections_ = 0;
    Location found_;
};

}  // namespace

void build_to_locate(const Inquiry& inquiry) {
    const Program& program = inquiry.program();
    if (program.source.empty() || program.source.size() > longest_source) return;
    const code::Outline outline(program.source, program.language.syntax);
    const EditServer server(inquiry, outline);
}

Location locate_fault(const Inquiry& inquiry, const std::vector<Example>& failures,
                      const DiagnosisOutcome& cause, const LocateOptions& options, Leads leads) {
    const std::string& source = inquiry.program().source;
    if (source.empty() || source.size() > longest_source) return {.options = options};
    // Where the mistake has a model, the question is only whether a plain slip is behind it.
    const bool is_modelled = cause.named && cause.named->is_modelled;
    Location found = Locator(inquiry, failures, options)
                         .run(cause.clues, std::move(leads), is_modelled ? 0.1 : 0);
    found.is_in_the_method = is_modelled && cause.clues.empty() && !found.has_small_fix;
    if (found.is_in_the_method) found.suspects.clear();
    return found;
}

}  // namespace cpkit
