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

Document doubts_report(const Spec& spec) {
    Document document;
    if (spec.is_guess)
        document.emplace_back(
            Paragraph{"The spec is a guess from the samples, so inputs unlike them were not tried.",
                      Tone::strong});
    if (spec.not_understood.empty()) return document;
    Listing doubts{"Not understood, so the inputs may not keep to it"};
    for (const std::string& condition : spec.not_understood) doubts.lines.push_back({condition});
    document.emplace_back(std::move(doubts));
    return document;
}

std::string question_of(const Doubt& doubt) {
    switch (doubt.about) {
        case Doubt::About::promise:
            return "Does this input keep to what the statement says here?";
        case Doubt::About::guess:
            return "Does the statement allow this input?";
        default:
            return "Is the printed output right too?";
    }
}

Document question_report(const Doubt& doubt, const Spec* spec, Verdict verdict) {
    Document document{Paragraph{question_of(doubt), Tone::strong}};
    if (!doubt.words.empty()) document.emplace_back(listing_of("", {doubt.words}));
    if (doubt.about == Doubt::About::answer) {
        document.emplace_back(
            Paragraph{"If it is not, this is a wrong answer. A checker would decide."});
        return document;
    }
    if (doubt.about == Doubt::About::guess)
        document.emplace_back(Paragraph{"The spec is a guess from the samples."});
    Listing others{"These were not understood either"};
    for (const std::string& condition : spec->not_understood) {
        if (condition != doubt.words) others.lines.push_back({condition});
    }
    if (!others.lines.empty()) document.emplace_back(std::move(others));
    document.emplace_back(Paragraph{
        fmt::format("If it does, the verdict is {}. If not, the program may well be right.",
                    code_of(verdict))});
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
        {refused, "Skipped {} that the validator refused."},
        {too_slow,
         "Skipped {}, as the reference was too slow to answer. There, only time, memory and "
         "crashes were checked."},
        {several_answers,
         "Left {} undecided: the outputs differ, but several answers are allowed. A checker "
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
