#include "checker/report/stress_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "checker/base/text.hpp"
#include "checker/problem/spec_plan.hpp"
#include "checker/report/explain_report.hpp"
#include "checker/report/failure.hpp"
#include "checker/report/spec_report.hpp"

namespace cpkit {
namespace {

Message effort(const StressResult& result) {
    return tr("{} in {}, {:.1f} s", counted(result.cases, "case"), counted(result.runs, "run"),
              result.seconds);
}

Document search_summary(const Problem& problem, const SearchPlan& plan,
                        const StressResult& result) {
    const Paragraph outcome{tr("No failure found: {}, seed {}.", effort(result), plan.seed)};
    if (problem.manifest().stress_sizes.empty()) {
        return {outcome,
                Paragraph{tr("That is evidence, not proof: it covers only what the generator "
                             "makes. Another --seed tries other inputs."),
                          Tone::faint}};
    }
    const InputsTried& tried = result.tried;
    Message worst = tried.worst_shapes > 0
                        ? tr("all {}, at full size", tried.worst_shapes)
                        : tr("none, with --family, --size, --with or so few --cases");
    if (tried.worst_shapes_untried > 0) {
        worst = tr("only {} of {}. The rest need more --seconds", tried.worst_shapes,
                   tried.worst_shapes + tried.worst_shapes_untried);
    }
    if (const Messages shortfalls = problem.shortfalls(); !shortfalls.empty())
        worst = tr("not at full size: {}", shortfalls.front());
    if (tried.worst_shapes_invalid > 0) {
        worst = tr("only {} of {}. The rest were not valid inputs", tried.worst_shapes,
                   tried.worst_shapes + tried.worst_shapes_invalid);
    }
    if (tried.worst_shapes_too_slow > 0 ||
        result.skips.by_reason.contains(SkippedInput::Why::too_slow)) {
        worst = tr("not all with answers: the reference is too slow");
    }
    InputSize largest = tried.largest;
    // A spec's counts stop at their limits, whatever is asked of them.
    if (const Spec* spec = problem.generator_spec()) {
        std::int64_t most = 1;
        for (const Count& count : counts_in(spec->format)) most = std::max(most, count.most);
        if (most > 1 && most < largest.volume()) largest = InputSize{static_cast<int>(most)};
    }
    const Message sizes = plan.size ? verbatim(to_text(largest)) : tr("up to {}", to_text(largest));
    // With no count in the input, there is no size to speak of.
    const bool has_sizes =
        problem.generator_spec() == nullptr || !counts_in(problem.generator_spec()->format).empty();
    const Message guided =
        result.guided.inputs == 0
            ? Message()
            : tr("What the programs did led the search to {}, and to {} at full size.",
                 counted(result.guided.inputs, "further input"),
                 counted(result.guided.shapes, "shape"));
    return {outcome,
            Paragraph{sentences({has_sizes ? tr("Sizes: {}.", sizes) : Message(),
                                 tr("Worst shapes: {}.", worst), guided})},
            Paragraph{tr("That is evidence, not proof. Another --seed tries other inputs, and "
                         "--exhaustive tries every small one."),
                      Tone::faint}};
}

Document proof_report(const Enumeration& enumeration, int size, const StressResult& result) {
    const Enumeration::Scale scale = enumeration.scale();
    const bool everything = size == scale.most && scale.usual == scale.most && scale.among.empty();
    const Message valid = counted(result.cases, scale.valid_noun);
    Message inputs =
        result.cases == 1 ? tr("[inputs] the {}", valid) : tr("[inputs] all {}", valid);
    if (!everything)
        inputs = tr("[inputs] {} of up to {}", inputs,
                    sentences({counted(size, scale.unit), scale.among}));
    Messages proved{tr("Proved: it is right on {}, in {} and {:.1f} s.", inputs,
                       counted(result.runs, "run"), result.seconds)};
    Messages limits{everything            ? tr("That is every input that the statement allows.")
                    : scale.among.empty() ? tr("That says nothing of larger {}.", scale.nouns)
                                          : tr("That says nothing of other {}.", scale.nouns)};
    const auto packed = result.tried.most_cases_in_a_run;
    if (packed <= 1) {
        proved.push_back(tr("Each ran alone."));
    } else if (result.alone_up_to >= size) {
        proved.push_back(tr("Each ran alone, and again up to {} to a file, in one order.", packed));
    } else {
        proved.push_back(tr("Those of up to {} each ran alone; --no-pack does that for the rest.",
                            counted(result.alone_up_to, scale.unit)));
        proved.push_back(tr("All ran up to {} to a file, in one order.", packed));
    }
    if (packed > 1) limits.push_back(tr("Other orders in a file are untried."));
    limits.push_back(tr("It assumes that the program always answers the same input alike."));
    return {Paragraph{sentences(proved)}, Paragraph{sentences(limits)}};
}

Paragraph origin_of(const Investigation& search, const Shrunk& shrunk) {
    const Problem& problem = search.judge->problem();
    const StressOptions& options = search.options;
    const StressResult& result = search.result;
    Message found = search.is_resumed ? tr("It still fails the input that stress found")
                    : options.input   ? tr("The given input fails")
                                      : tr("Found within {}", counted(result.cases, "case"));
    for (const Sample& sample : problem.samples()) {
        if (!options.input && sample.input == result.first_failing_input)
            found = tr("It fails {}", sample.name);
    }
    const Message summary = summarise_input(problem, shrunk.tested.input);
    Messages text{shrunk.tested.input == result.first_failing_input
                      ? tr("{}: {}.", found, summary)
                      : tr("{}, and shrunk to {}.", found, summary)};
    if (shrunk.proved_smallest && shrunk.smaller_inputs_passed > 0) {
        const std::string count = with_commas(shrunk.smaller_inputs_passed);
        const Message nouns = problem.enumeration()->scale().nouns;
        text.push_back(shrunk.smaller_inputs_packed
                           ? tr("All {} smaller {} pass, run many to a file.", count, nouns)
                           : tr("All {} smaller {} pass.", count, nouns));
    } else if (shrunk.runs > 0 && !shrunk.proved_smallest) {
        text.push_back(shrunk.out_of_budget
                           ? tr("Shrinking stopped at its budget, so a smaller one may exist.")
                           : tr("A smaller one may exist."));
    }
    if (shrinks_blindly(problem) && shrunk.tested.input != result.first_failing_input) {
        text.push_back(
            tr("With no validator, shrinking may have broken a hidden constraint: check that this "
               "input is allowed."));
    }
    if (shrunk.erratic) text.push_back(erratic_advice());
    return {sentences(text)};
}

Paragraph growth_line(const Forecast& growth, const StressOutcome& outcome) {
    const double seconds = growth.seconds;
    const std::string figure = seconds < 10 ? fmt::format("{:.2g}", seconds)
                                            : with_commas(std::llround(std::min(seconds, 1e15)));
    // The shapes that were timed may be easier than the input that broke it.
    const bool is_refuted =
        outcome.result.verdict == Verdict::TLE && seconds < outcome.judge->allowed_seconds();
    return {is_refuted
                ? tr("Doubling {} makes it {:.1f} times slower.", growth.counts, growth.doubling)
                : tr("Doubling {} makes it {:.1f} times slower: about {} s at {}.", growth.counts,
                     growth.doubling, figure, growth.limit),
            Tone::strong};
}

/// A made input may be a sample by chance, and a checker may need an answer only now and then.
bool has_checked_only_samples(const Investigation& found) {
    const StressResult& result = found.result;
    const Problem& problem = found.judge->problem();
    if (result.verdict != Verdict::AC || result.checked == result.runs ||
        found.judge->program().talk.interactor)
        return false;
    if (problem.has_reference()) return result.checked <= result.tried.samples;
    return problem.oracle() == Oracle::given_answers || 2 * result.checked < result.runs;
}

Heading heading_of(const Investigation& found) {
    const StressResult& result = found.result;
    const Program& program = found.judge->program();
    const Message subject = found.judge->problem().heading_for(
        program.label, program.talk.interactor ? program.talk.interactor->label : Message());
    if (result.doubt) return unsure_heading(subject);
    Heading heading = has_checked_only_samples(found)
                          ? Heading{tr("No crash or time-out: {}", subject), Tone::good}
                          : verdict_heading(result.verdict, subject);
    // An input that is not valid is no test, so it is not one that went unchecked.
    std::int64_t unchecked = result.runs - result.checked;
    for (const auto why : {SkippedInput::Why::invalid, SkippedInput::Why::refused}) {
        if (result.skips.by_reason.contains(why)) unchecked -= result.skips.by_reason.at(why).runs;
    }
    if (result.verdict == Verdict::AC && unchecked > 0)
        heading.text = tr("{} ({})", heading.text, passed_and_unchecked(result.checked, unchecked));
    return heading;
}

Document failure_report(const Investigation& found, const Shrunk& shrunk) {
    const Problem& problem = found.judge->problem();
    const StressResult& result = found.result;
    Document document;
    if (!result.doubt) document.emplace_back(origin_of(found, shrunk));
    // A hint would speak of a mistake, and there may be none.
    append(document, result.doubt ? comparison_report(problem, shrunk.tested)
                                  : test_run_report(found.judge_of_failure(), shrunk.tested));
    if (result.doubt)
        append(document, question_report(*result.doubt, problem.spec(), result.verdict));
    if (result.shorter_if_allowed) {
        document.emplace_back(
            Paragraph{tr("It fails this shorter input too, which the statement may not allow.")});
        append(document, comparison_report(problem, *result.shorter_if_allowed));
    }
    return document;
}

/// What a search that has found no failure leaves open.
Document reservations_of(const Investigation& found) {
    const Problem& problem = found.judge->problem();
    Document document;
    if (has_checked_only_samples(found) && !problem.has_reference())
        document.emplace_back(Paragraph{
            problem.oracle() == Oracle::checker
                ? tr("The checker needs an answer, so outputs were checked only on any samples. "
                     "Add "
                     "--ref with a program that is right, however slow.")
                : tr("Its answers were checked only on any samples. To find wrong ones, add --ref "
                     "with a program that is right, however slow.")});
    if (found.result.stalls > 0)
        document.emplace_back(Paragraph{
            tr("It took too long in {}, but passed when run again. The machine may have been busy, "
               "or the program may hang by chance.",
               counted(found.result.stalls, "run"))});
    if (problem.validation() == Validation::spec && !found.options.input)
        append(document, doubts_report(*problem.spec()));
    return document;
}

}  // namespace

Document search_report(const Investigation& found) {
    const Judge& judge = *found.judge;
    const StressOptions& options = found.options;
    const StressResult& result = found.result;
    if (result.verdict == Verdict::CE) return compile_error_report(judge.program());
    const Problem& problem = judge.problem();
    const bool is_unchecked = has_checked_only_samples(found);
    Document document{heading_of(found)};
    if (problem.manifest().spec_is_made &&
        (result.doubt || (!options.input && problem.manifest().spec_is_new)))
        document.insert(document.begin(), spec_listing(*problem.spec()));
    if (result.counterexample) {
        append(document, failure_report(found, *result.counterexample));
    } else if (options.input && result.skips.runs() == 0 && !is_unchecked) {
        document.emplace_back(Paragraph{
            tr("It is right on the given input, {}.", summarise_input(problem, *options.input))});
    } else if (options.input ||
               (options.exhaustive_size && (result.skips.runs() > 0 || is_unchecked))) {
        document.emplace_back(Paragraph{tr("No failure found: {}.", effort(result))});
    } else if (!options.plan.shard.is_whole()) {
        document.emplace_back(Paragraph{
            tr("No failure found in shard {}: {}. It has passed only when every shard has.",
               options.plan.shard.text(), effort(result))});
    } else if (options.exhaustive_size) {
        append(document, proof_report(*problem.enumeration(), *options.exhaustive_size, result));
    } else {
        append(document, search_summary(problem, options.plan, result));
    }
    if (!result.counterexample) append(document, reservations_of(found));
    append(document, skips_report(result.skips));
    append(document, allowance_report(judge));
    if (found.sanitized && (found.finding || !result.doubt))
        append(document, sanitizer_report(judge.program(), found.finding));
    return document;
}

Document stress_report(const StressOutcome& outcome, const std::string& repeat,
                       const std::string& explain) {
    const Program& program = outcome.judge->program();
    Document document = search_report(outcome);
    const bool has_plain_words = outcome.finding && !outcome.diagnosis.clues.empty();
    if (has_plain_words)
        document.emplace_back(Paragraph{outcome.diagnosis.clues.front().words, Tone::strong});
    if (outcome.growth) document.emplace_back(growth_line(*outcome.growth, outcome));
    const Message saved = verbatim(outcome.saved.string());
    if (const std::optional<Doubt>& doubt = outcome.result.doubt) {
        Pointers files{{{tr("Kept, but not as a test"), saved}, {tr("Repeat"), verbatim(repeat)}}};
        if (doubt->about != Doubt::About::answer)
            files.items.push_back({tr("If it is allowed"), verbatim(explain)});
        if (!outcome.saved.empty()) document.emplace_back(std::move(files));
        return document;
    }
    if (!outcome.saved.empty()) {
        Pointers files{{{tr("Saved"), saved}, {tr("Repeat"), verbatim(repeat)}}};
        if (!outcome.original.empty())
            files.items.insert(files.items.begin() + 1,
                               {tr("Original"), verbatim(outcome.original.string())});
        document.emplace_back(std::move(files));
    }
    if (outcome.result.counterexample) {
        append(document, diagnosis_line(outcome.diagnosis));
        if (!outcome.finding) append(document, clues_report(program, outcome.diagnosis.clues));
        if (!outcome.saved.empty())
            document.emplace_back(Pointers{{{tr("See why"), verbatim(explain)}}});
    }
    return document;
}

}  // namespace cpkit
