#include "checker/cli/comparison_options.hpp"

#include <fmt/format.h>

#include "checker/base/errors.hpp"
#include "checker/base/unicode.hpp"

namespace cpkit {

fs::path existing_file(const std::string& option, const std::string& name) {
    std::error_code ignored;
    if (!fs::exists(name, ignored))
        throw UsageError(
            fmt::format("there is no file {}, which {} names. Check the path.", name, option));
    return name;
}

void ComparisonOptions::declare(Arguments& arguments) {
    arguments.text("--checker", "FILE", checker_, "Judges outputs, in place of comparing tokens");
    arguments.flag("--ignore-case", comparison_.ignore_case, "Tokens may differ in letter case");
    arguments.flag("--exact-spaces", comparison_.exact_spaces, "White space must match too");
    const auto tolerance = [&](const std::string& name, bool absolute, bool relative,
                               const std::string& help) {
        const auto read = [=, this](const std::string& given) {
            if (!is_tolerance(given))
                throw UsageError(
                    fmt::format("{} takes a number such as 1e-6, not {}.", name, excerpt(given)));
            if (absolute) comparison_.absolute_tolerance = given;
            if (relative) comparison_.relative_tolerance = given;
        };
        arguments.option(name, "E", read, help);
    };
    tolerance("--tolerance", true, true, "Numbers may be off by E, absolute or relative");
    tolerance("--absolute-tolerance", true, false, "Numbers may be off by E");
    tolerance("--relative-tolerance", false, true, "Numbers may be off by E times the answer");
}

std::vector<std::string> ComparisonOptions::as_arguments() const {
    std::vector<std::string> words;
    const auto add = [&](const char* name, const std::string& value) {
        if (!value.empty()) words.insert(words.end(), {name, value});
    };
    add("--checker", checker_.value_or(""));
    add("--absolute-tolerance", comparison_.absolute_tolerance);
    add("--relative-tolerance", comparison_.relative_tolerance);
    if (comparison_.ignore_case) words.emplace_back("--ignore-case");
    if (comparison_.exact_spaces) words.emplace_back("--exact-spaces");
    return words;
}

void ComparisonOptions::apply(const statement::Judging& judging, const fs::path& usual_checker,
                              Programs& programs) const {
    if (checker_ && comparison_.flags() != Comparison{}.flags()) {
        throw UsageError(
            "--checker takes the place of comparing tokens, so leave out the options for case, "
            "spaces and tolerance.");
    }
    programs.convention_remedy = "add --convention {}";
    if (checker_ || (!usual_checker.empty() && !given())) {
        programs.checkers = {checker_ ? existing_file("--checker", *checker_)
                                      : existing_file("checker", usual_checker)};
        return;
    }
    Comparison comparison = comparison_;
    comparison.ignore_case = comparison.ignore_case || judging.ignore_case;
    if (comparison.absolute_tolerance.empty() && comparison.relative_tolerance.empty()) {
        comparison.absolute_tolerance = comparison.relative_tolerance = judging.tolerance;
        programs.doubts.rounding = judging.tolerance.empty();
    }
    programs.doubts.several_answers = judging.several_answers;
    programs.checker_flags = comparison.flags();
}

}  // namespace cpkit
