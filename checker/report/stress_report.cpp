#include "checker/report/stress_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "checker/base/text.hpp"
#include "checker/report/explain_report.hpp"
#include "checker/report/failure.hpp"
#include "checker/report/location_report.hpp"
#include "checker/report/spec_report.hpp"

namespace cpkit {
namespace {

std::string effort(const StressResult& result) {
    return fmt::format("{} in {}, {:.1f} s", counted(result.cases, "case"),
                       counted(result.runs, "run"), result.seconds);
}

Document coverage_report(const Problem& problem, const SearchPlan& plan,
                         const StressResult& result) {
    const Paragraph outcome{
        fmt::format("No failure found: {}, seed {}.", effort(result), plan.seed)};
    if (problem.manifest().stress_sizes.empty()) {
        return {outcome, Paragraph{"That is evidence, not proof: it covers only what the generator "
                                   "makes. Another --seed tries other inputs.",
                                   Tone::faint}};
    }
    const Coverage& coverage = result.coverage;
    std::vector<std::string> families;
    for (const auto& [family, cases] : coverage.cases_by_family) {
        families.push_back(fmt::format("{} ({})", family, with_commas(cases)));
    }
    std::string worst = coverage.worst_shapes > 0
                            ? fmt::format("all {}, at full size", coverage.worst_shapes)
                            : "none, with --family, --size, --with or so few --cases";
    if (coverage.worst_shapes_untried > 0) {
        worst = fmt::format("only {} of {}. The rest need more --seconds", coverage.worst_shapes,
                            coverage.worst_shapes + coverage.worst_shapes_untried);
    }
    if (const std::vector<std::string> shortfalls = problem.shortfalls(); !shortfalls.empty())
        worst = "not at full size: " + shortfalls.front();
    if (coverage.worst_shapes_too_slow > 0 ||
        result.skips.by_reason.contains(SkippedInput::Why::too_slow)) {
        worst = "not all with answers: the reference is too slow";
    }
    return {
        outcome,
        Table{
            {},
            {{worded("Sizes"), worded((plan.size ? "" : "up to ") + to_text(coverage.largest))},
             {worded("Families"), {join(families, ", ")}},
             {worded("Worst shapes"), worded(worst)},
             {worded("Cases in a run"), worded((coverage.most_cases_in_a_run > 1 ? "up to " : "") +
                                               std::to_string(coverage.most_cases_in_a_run))}}},
        Paragraph{"That is evidence, not proof. Another --seed tries other inputs, and "
                  "--exhaustive tries every small one.",
                  Tone::faint}};
}

Document proof_report(const Enumeration& enumeration, int size, const StressResult& result) {
    const Enumeration::Scale scale = enumeration.scale();
    const bool everything = size == scale.most && scale.usual == scale.most && scale.among.empty();
    std::string proved = "Proved: it is right on " +
                         std::string(result.cases == 1 ? "the " : "all ") +
                         counted(result.cases, "valid " + scale.noun);
    if (!everything) proved += " of up to " + counted(size, scale.unit) + scale.among;
    proved += fmt::format(", in {} and {:.1f} s.", counted(result.runs, "run"), result.seconds);

    std::string limits = everything
                             ? "That is every input that the statement allows."
                             : fmt::format("That says nothing of {} {}s.",
                                           scale.among.empty() ? "larger" : "other", scale.noun);
    if (result.coverage.most_cases_in_a_run > 1) {
        const std::string alone =
            result.alone_up_to >= size
                ? "Each ran alone, and again"
                : fmt::format(
                      "Those of up to {} each ran alone; --no-pack does that for the rest. All ran",
                      counted(result.alone_up_to, scale.unit));
        proved += fmt::format(" {} up to {} to a file, in one order.", alone,
                              result.coverage.most_cases_in_a_run);
        limits += " Other orders in a file are untried.";
    } else {
        proved += " Each ran alone.";
    }
    return {
        Paragraph{proved},
        Paragraph{limits + " It assumes that the program always answers the same input alike."}};
}

Paragraph origin_of(const Problem& problem, const StressOptions& options,
                    const StressResult& result, const Shrunk& shrunk) {
    std::string text = options.input
                           ? "The given input fails"
                           : fmt::format("Found within {}", counted(result.cases, "case"));
    for (const Sample& sample : problem.manifest().programs.samples) {
        if (!options.input && sample.input == result.first_failing_input)
            text = "It fails " + sample.name;
    }
    const std::string summary = summarise_input(problem, shrunk.tested.input);
    text += shrunk.tested.input == result.first_failing_input
                ? fmt::format(": {}.", summary)
                : fmt::format(", and shrunk to {}.", summary);
    if (shrunk.proved_smallest && shrunk.smaller_inputs_passed > 0) {
        text +=
            fmt::format(" All {} smaller {}s pass{}.", with_commas(shrunk.smaller_inputs_passed),
                        problem.enumeration()->scale().noun,
                        shrunk.smaller_inputs_packed ? ", run many to a file" : "");
    } else if (shrunk.runs > 0 && !shrunk.proved_smallest) {
        text += shrunk.out_of_budget
                    ? " Shrinking stopped at its budget, so a smaller one may exist."
                    : " A smaller one may exist.";
    }
    if (problem.shrinking() != nullptr && problem.shrinking()->may_break_constraints() &&
        !problem.manifest().programs.spec && shrunk.tested.input != result.first_failing_input) {
        text +=
            " With no validator, shrinking may have broken a hidden constraint: check that this "
            "input is allowed.";
    }
    if (shrunk.erratic) text.append(" ").append(erratic_advice);
    return {text};
}

Paragraph growth_line(const Forecast& growth, const StressOutcome& outcome) {
    const double seconds = growth.seconds;
    const std::string figure = seconds < 10 ? fmt::format("{:.2g}", seconds)
                                            : with_commas(std::llround(std::min(seconds, 1e15)));
    // The shapes that were timed may be easier than the input that broke it.
    const bool is_refuted =
        outcome.result.verdict == Verdict::TLE && seconds < outcome.judge->allowed_seconds();
    return {
        fmt::format("Doubling {} makes it {:.1f} times slower{}.", growth.counts, growth.doubling,
                    is_refuted ? "" : fmt::format(": about {} s at {}", figure, growth.limit)),
        Tone::strong};
}

}  // namespace

Document search_report(const Investigation& found) {
    const Judge& judge = *found.judge;
    const StressOptions& options = found.options;
    const StressResult& result = found.result;
    if (result.verdict == Verdict::CE) return compile_error_report(judge.program());
    const Problem& problem = judge.problem();
    const Manifest& manifest = problem.manifest();
    std::string subject = manifest.id.empty() ? " against " + manifest.programs.reference.string()
                                              : " on " + manifest.id;
    if (manifest.programs.lacks_reference) subject = ", with no reference";
    if (manifest.id.empty() && judge.program().talk.interactor)
        subject = " with " + judge.program().talk.interactor->label;
    const bool is_unchecked = manifest.programs.lacks_reference &&
                              !judge.program().talk.interactor && result.verdict == Verdict::AC;
    Document document{
        is_unchecked
            ? Heading{"No crash or time-out: " + judge.program().label + subject, Tone::good}
            : verdict_heading(result.verdict, judge.program().label + subject)};
    if (manifest.spec_is_made)
        document.insert(document.begin(), spec_listing(*manifest.programs.spec));
    if (result.counterexample) {
        document.emplace_back(origin_of(problem, options, result, *result.counterexample));
        append(document, test_run_report(judge, result.counterexample->tested));
    } else if (options.input && result.skips.runs() == 0 && !is_unchecked) {
        document.emplace_back(Paragraph{"It is right on the given input, " +
                                        summarise_input(problem, *options.input) + "."});
    } else if (options.input ||
               (options.exhaustive_size && (result.skips.runs() > 0 || is_unchecked))) {
        document.emplace_back(Paragraph{fmt::format("No failure found: {}.", effort(result))});
    } else if (!options.plan.shard.is_whole()) {
        document.emplace_back(Paragraph{fmt::format(
            "No failure found in shard {}: {}. It has passed only when every shard has.",
            options.plan.shard.text(), effort(result))});
    } else if (options.exhaustive_size) {
        append(document, proof_report(*problem.enumeration(), *options.exhaustive_size, result));
    } else {
        append(document, coverage_report(problem, options.plan, result));
    }
    if (is_unchecked)
        document.emplace_back(
            Paragraph{"Its answers were checked only on any samples. To find wrong ones, add --ref "
                      "with a program that is right, however slow."});
    if (const auto& spec = manifest.programs.spec)
        append(document, doubts_report(*spec, result.counterexample.has_value()));
    append(document, skips_report(result.skips));
    append(document, allowance_report(judge));
    return document;
}

Document stress_report(const StressOutcome& outcome, const std::string& repeat,
                       const std::string& explain) {
    const Program& program = outcome.judge->program();
    Document document = search_report(outcome);
    const bool has_plain_words = outcome.finding && !outcome.diagnosis.clues.empty();
    if (outcome.sanitized) append(document, sanitizer_report(program, outcome.finding));
    if (has_plain_words)
        document.emplace_back(Paragraph{outcome.diagnosis.clues.front().words, Tone::strong});
    if (outcome.growth) document.emplace_back(growth_line(*outcome.growth, outcome));
    if (!outcome.saved.empty()) {
        Pointers files{{{"Saved", outcome.saved}, {"Repeat", repeat}}};
        if (!outcome.original.empty())
            files.items.insert(files.items.begin() + 1, {"Original", outcome.original});
        document.emplace_back(std::move(files));
    }
    if (outcome.result.counterexample && !program.sanitized) {
        append(document, diagnosis_line(outcome.diagnosis));
        if (!outcome.finding) append(document, clues_report(program, outcome.diagnosis.clues));
        if (!outcome.saved.empty()) document.emplace_back(Pointers{{{"See why", explain}}});
    }
    return document;
}

}  // namespace cpkit
