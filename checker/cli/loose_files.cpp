#include "checker/cli/loose_files.hpp"

#include <fmt/format.h>

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/package/programs/program_problem.hpp"

namespace cpkit {
namespace {

fs::path existing_file(const std::string& option, const std::string& name) {
    std::error_code ignored;
    if (!fs::exists(name, ignored))
        throw UsageError(
            fmt::format("there is no file {}, which {} names. Check the path.", name, option));
    return name;
}

}  // namespace

void LooseFiles::declare(Arguments& arguments) {
    arguments.text("--gen", "FILE", generator_,
                   "In place of PROBLEM: a generator, which gets the seed last. \"gen.py 8\" gives "
                   "it 8 first");
    arguments.text("--ref", "FILE", reference_, "With --gen: a solution known to be right");
    arguments.text("--validator", "FILE", validator_, "With --gen: says which inputs are valid");
    arguments.text("--checker", "FILE", checker_,
                   "With --gen: judges outputs, in place of comparing tokens");
    arguments.text("--convention", "NAME", convention_,
                   "How those two are called: testlib (default) or icpc");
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

std::vector<std::string> LooseFiles::as_arguments() const {
    std::vector<std::string> words;
    const auto add = [&](const char* name, const std::string& value) {
        if (!value.empty()) words.insert(words.end(), {name, value});
    };
    add("--gen", generator_.value_or(""));
    add("--ref", reference_.value_or(""));
    add("--validator", validator_.value_or(""));
    add("--checker", checker_.value_or(""));
    add("--convention", convention_.value_or(""));
    add("--absolute-tolerance", comparison_.absolute_tolerance);
    add("--relative-tolerance", comparison_.relative_tolerance);
    if (comparison_.ignore_case) words.emplace_back("--ignore-case");
    if (comparison_.exact_spaces) words.emplace_back("--exact-spaces");
    return words;
}

/// The file's name may have spaces too, so the longest start that names a file is the file.
ProgramFamily LooseFiles::family() const {
    const std::string call = generator_.value_or("");
    std::error_code ignored;
    std::size_t end = call.size();
    while (end != std::string::npos && end > 0 && !fs::exists(call.substr(0, end), ignored))
        end = call.rfind(' ', end - 1);
    if (end == std::string::npos || end == 0) end = call.size();
    const std::vector<std::string_view> words = split_words(std::string_view(call).substr(end));
    return {{"random", "What the generator prints"},
            existing_file("--gen", call.substr(0, end)),
            {words.begin(), words.end()}};
}

std::unique_ptr<Problem> LooseFiles::open(bool needs_generator,
                                          std::optional<double> time_limit) const {
    if (!reference_ || (needs_generator && !generator_)) {
        throw UsageError(
            "a problem made of loose files needs both --gen GENERATOR and --ref REFERENCE.");
    }
    if (checker_ && comparison_.flags() != Comparison{}.flags()) {
        throw UsageError(
            "--checker takes the place of comparing tokens, so leave out the options for case, "
            "spaces and tolerance.");
    }
    const std::optional<Convention> convention = parse_convention(convention_.value_or("testlib"));
    if (!convention)
        throw UsageError(fmt::format("--convention takes testlib or icpc, not {}.",
                                     excerpt(convention_.value_or(""))));

    Manifest manifest;

    // The reference's own limit follows from it.
    manifest.limits = {time_limit.value_or(2), 512, 64};
    Programs& programs = manifest.programs;
    programs.reference = existing_file("--ref", *reference_);
    programs.convention = *convention;
    programs.convention_remedy = "add --convention {}";
    if (generator_) programs.families = {family()};
    if (validator_) programs.validators = {existing_file("--validator", *validator_)};
    if (checker_) programs.checkers = {existing_file("--checker", *checker_)};
    if (!checker_) programs.checker_flags = comparison_.flags();
    return make_program_problem(std::move(manifest));
}

}  // namespace cpkit
