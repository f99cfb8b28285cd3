#include "checker/report/spec_report.hpp"

#include <fmt/format.h>

#include "checker/base/text.hpp"
#include "checker/report/failure.hpp"

namespace cpkit {

Listing spec_listing(const Spec& spec) {
    std::vector<std::string_view> lines = split_lines(spec.text);
    std::erase_if(lines, [](std::string_view line) { return line.starts_with('#'); });
    std::string title = as_sentence(spec.label);
    title.pop_back();
    return listing_of(title, lines);
}

Document doubts_report(const Spec& spec, bool has_counterexample) {
    Document document;
    if (spec.is_guess) {
        document.emplace_back(Paragraph{
            has_counterexample
                ? "The spec is a guess from the samples, so check that the statement allows this "
                  "input."
                : "The spec is a guess from the samples, so inputs unlike them were not tried.",
            Tone::strong});
    }
    if (spec.not_understood.empty()) return document;
    Listing doubts{has_counterexample ? "Not understood, so check that this input keeps to it"
                                      : "Not understood, so the inputs may not keep to it"};
    for (const std::string& condition : spec.not_understood) doubts.lines.push_back({condition});
    document.emplace_back(std::move(doubts));
    return document;
}

void warn_of_doubts(const Spec& spec, Progress& progress) {
    if (spec.is_guess) progress.warning("the spec is a guess from the samples");
    for (const std::string& condition : spec.not_understood)
        progress.warning("not understood: " + condition);
}

Document skips_report(const Skips& skips) {
    using enum SkippedInput::Why;
    static const std::map<SkippedInput::Why, std::string_view> reasons{
        {invalid,
         "Skipped {}, as the reference crashed. Such an input is probably invalid, so the spec may "
         "lack a rule."},
        {too_slow,
         "Skipped {}, as the reference was too slow to answer. There, only time, memory and "
         "crashes were checked."},
        {several_answers,
         "Left {} undecided: the outputs differ, but several answers are allowed. --checker FILE "
         "would decide."},
        {rounding,
         "Let {} pass where decimals differ by under 1e-6. --tolerance sets another bound."},
        {close_call,
         "Left {} undecided: it ran out of time here, but the judge may run PyPy, which is "
         "quicker. With --time-limit this would count."}};
    Document document;
    for (const auto& [why, skipped] : skips.by_reason)
        document.emplace_back(
            Paragraph{fmt::format(fmt::runtime(reasons.at(why)), counted(skipped.runs, "input"))});
    return document;
}

}  // namespace cpkit
