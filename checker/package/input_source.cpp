#include "checker/package/input_source.hpp"

#include <fmt/format.h>

#include "checker/base/hash.hpp"
#include "checker/base/pattern.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/format/guess/guess.hpp"
#include "checker/format/spec/spec.hpp"
#include "checker/format/statement/statement.hpp"
#include "checker/package/samples.hpp"
#include "checker/run/build/language.hpp"
#include "checker/stress/save.hpp"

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

void add_guess(DescribedInputs& described) {
    std::vector<std::string> inputs;
    inputs.reserve(described.samples.size());
    for (const Sample& sample : described.samples) inputs.push_back(sample.input);
    const std::optional<std::string> text =
        inputs.empty() ? std::nullopt : format::guess_spec(inputs);
    if (text)
        described.spec =
            std::make_shared<Spec>(Spec::with_doubts(*text, true, described.not_understood),
                                   "the spec guessed from the samples");
}

void add_statement(const std::string& file, DescribedInputs& described) {
    statement::Understood understood =
        statement::read_statement(read_text(file, statement::largest_statement));
    described.title = std::move(understood.title);
    described.judging = std::move(understood.judging);
    // The samples of an interactive problem are dialogues, and no inputs.
    if (described.judging.interactive) understood.samples.clear();
    for (statement::Sample& sample : understood.samples) {
        described.samples.push_back(
            {fmt::format("sample {} of {}", described.samples.size() + 1, file_label(file)),
             std::move(sample.input), std::move(sample.answer)});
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

/// The last line of a saved spec. A folder may hold several problems, and a statement may change.
struct Stamp {
    std::string solution;
    std::string source;
    bool is_edited;

    static std::string source_of(const InputSource& given) {
        const fs::path path =
            fs::absolute(given.statement.value_or(given.samples.value_or("-")) + "/")
                .lexically_normal();
        return printable(path.parent_path().filename().string());
    }
    static std::string hash_of(std::string_view text) {
        return content_hash(trim(text)).substr(0, 8);
    }
    static std::optional<Stamp> in(const fs::path& file) {
        static const Pattern line(R"(\n# Written for (.*) from (.*) \((\w+)\)\.)");
        std::error_code ignored;
        const std::string text =
            fs::is_regular_file(file, ignored) ? read_text(file, 4 * format::largest_spec) : "";
        const std::optional<Pattern::Match> found = line.find(text);
        if (!found) return std::nullopt;
        return Stamp{
            (*found)[1], (*found)[2],
            hash_of(text.substr(0, found->start) + text.substr(found->end)) != (*found)[3]};
    }
};

/// One that the user has corrected stands, for its own problem. Any other is written afresh.
bool still_applies(const Stamp& stamp, const fs::path& solution, const InputSource& beside) {
    const bool has_source = beside.statement || beside.samples;
    const bool same_source = has_source && stamp.source == Stamp::source_of(beside);
    const bool same_solution = stamp.solution == printable(solution.filename().string());
    return stamp.is_edited ? same_solution || same_source
                           : same_solution && !same_source && !beside.statement;
}

}  // namespace

fs::path save_spec(const Spec& spec, const InputSource& source, const fs::path& solution,
                   const fs::path& folder, bool only_in_folder) {
    const std::string text = fmt::format("{}# Written for {} from {} ({}).\n", spec.text,
                                         printable(solution.filename().string()),
                                         Stamp::source_of(source), Stamp::hash_of(spec.text));
    for (const fs::path& file :
         {only_in_folder ? folder / "input.spec" : solution.parent_path() / "input.spec",
          folder / "input.spec"}) {
        std::error_code ignored;
        const fs::file_status status = fs::symlink_status(file, ignored);
        if (fs::exists(status) && (!fs::is_regular_file(status) ||
                                   Stamp::in(file).value_or(Stamp{"", "", true}).is_edited))
            continue;
        write_files({{file, text}}, Existing::replace);
        return file;
    }
    return save_texts({{".spec", text}}, folder, "input").at(0);
}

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
    const std::optional<Stamp> stamp =
        found.source.spec ? Stamp::in(*found.source.spec) : std::nullopt;
    std::vector<fs::path> places;
    places.reserve(sample_folders.size() + 1);
    for (const char* name : sample_folders) places.push_back(folder / name);
    // Loose files may be another problem's, so they serve only where nothing else does.
    if (!found.source.statement && (!found.source.spec || stamp) && !found.generator)
        places.push_back(folder.empty() ? "." : folder / "");
    const auto holder = std::ranges::find_if(
        places, [](const fs::path& place) { return !find_samples(place).empty(); });
    if (holder != places.end()) found.source.samples = holder->string();
    if (stamp && !still_applies(*stamp, solution, found.source)) found.source.spec.reset();
    return found;
}

std::optional<std::string> reference_beside(const fs::path& solution) {
    std::vector<std::string> endings;
    std::ranges::transform(load_languages(), std::back_inserter(endings),
                           [](const Language& language) { return language.extensions.front(); });
    return first_file(solution.parent_path(), {"brute", "Brute", "ref", "reference"}, endings,
                      solution);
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
    if (!described.spec && may_guess && !described.judging.interactive) add_guess(described);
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
