#include "checker/package/input_source.hpp"

#include <fmt/format.h>

#include "checker/base/text.hpp"
#include "checker/format/guess/guess.hpp"
#include "checker/format/spec/spec.hpp"
#include "checker/format/statement/statement.hpp"
#include "checker/package/samples.hpp"

namespace cpkit {
namespace {

std::optional<std::string> first_file(const fs::path& folder, const std::vector<std::string>& stems,
                                      const std::vector<std::string>& endings,
                                      const fs::path& except = {}) {
    for (const std::string& stem : stems) {
        for (const std::string& ending : endings) {
            const fs::path file = folder / (stem + ending);
            if (std::error_code ignored; fs::is_regular_file(file, ignored) && file != except)
                return file.string();
        }
    }
    return std::nullopt;
}

std::shared_ptr<const Spec> given_spec(const std::string& given) {
    // Every spec has a rule, and so one of these.
    const bool may_be_text =
        given.find_first_of("<>=(\n;{[") != std::string::npos || contains(given, "≤");
    std::error_code ignored;
    if (may_be_text && !fs::exists(given, ignored)) return std::make_shared<Spec>(given, "--spec");
    return std::make_shared<Spec>(read_text(given, 4 * format::largest_spec), file_label(given));
}

void guess(DescribedInputs& described, const std::string& from) {
    std::vector<std::string> inputs;
    inputs.reserve(described.samples.size());
    for (const Sample& sample : described.samples) inputs.push_back(sample.input);
    const std::optional<std::string> text =
        inputs.empty() ? std::nullopt : format::guess_spec(inputs);
    if (text)
        described.spec =
            std::make_shared<Spec>(Spec::with_doubts(*text, true, described.not_understood),
                                   "the spec guessed from " + from);
}

void add_statement(const std::string& file, DescribedInputs& described) {
    statement::Understood understood =
        statement::read_statement(read_text(file, statement::largest_statement));
    described.title = std::move(understood.title);
    described.judging = std::move(understood.judging);
    for (statement::Sample& sample : understood.samples) {
        described.samples.push_back(
            {fmt::format("sample {} of {}", described.samples.size() + 1, file_label(file)),
             std::move(sample.input),
             sample.answer.empty() ? std::nullopt : std::optional(std::move(sample.answer))});
    }
    if (described.spec) return;
    described.not_understood = std::move(understood.not_understood);
    if (understood.spec)
        described.spec = std::make_shared<Spec>(
            Spec::with_doubts(*understood.spec, false, described.not_understood),
            "the spec read from " + file_label(file));
}

void hold_samples_to_spec(DescribedInputs& described) {
    for (Sample& sample : described.samples) {
        try {
            sample.input = format::read_input(described.spec->format, sample.input).clean;
        } catch (const InputError& error) {
            throw UsageError(fmt::format("{} does not fit {}: {} Correct one of them.", sample.name,
                                         described.spec->label, error.what()));
        }
    }
}

}  // namespace

FoundBeside look_beside(const fs::path& solution) {
    const fs::path folder = solution.parent_path();
    const std::string stem = solution.stem();
    FoundBeside found{
        {first_file(folder, {stem, "input"}, {".spec"}),
         first_file(folder, {stem}, {".md", ".html", ".htm"})},
        first_file(folder, {"gen", "generator"}, {".py", ".cpp", ".c", ".java"}, solution)};
    if (!found.source.statement)
        found.source.statement = first_file(
            folder,
            {"statement", "statement.en", "statement.zh", "problem", "task", "题面", "题目"},
            {".md", ".html", ".htm", ".txt"});
    for (const char* name : {"samples", "sample", "tests", "test", "examples", ""}) {
        const fs::path inner = (folder / name).empty() ? "." : folder / name;
        if (found.source.samples || find_samples(inner).empty()) continue;
        // Loose files may be another problem's, so they serve only where nothing else does.
        if (*name != '\0' || (!found.source.is_given() && !found.generator))
            found.source.samples = inner.string();
    }
    return found;
}

DescribedInputs describe_inputs(const InputSource& source, bool may_guess) {
    DescribedInputs described{source.spec ? given_spec(*source.spec) : nullptr, !source.spec};
    if (source.statement) add_statement(*source.statement, described);
    if (source.samples) {
        std::vector<Sample> found = find_samples(*source.samples);
        if (found.empty())
            throw UsageError(fmt::format(
                "{} {}. --samples takes a folder of NAME.in and NAME.out files.", *source.samples,
                fs::is_directory(*source.samples) ? "holds no samples" : "is not a folder"));
        std::ranges::move(found, std::back_inserter(described.samples));
    }
    if (!described.spec && may_guess && !described.judging.interactive)
        guess(described, "the samples");
    if (!described.spec) return described;
    described.not_understood = described.spec->not_understood;
    hold_samples_to_spec(described);
    return described;
}

std::string no_spec_message(const InputSource& source) {
    return fmt::format(
        "the input's layout could not be worked out from {}. Write it yourself, such as --spec "
        "\"n; a[n]; 1 <= n <= 100; 1 <= a <= 10^9\".",
        file_label(source.statement.value_or(source.samples.value_or(""))));
}

}  // namespace cpkit
