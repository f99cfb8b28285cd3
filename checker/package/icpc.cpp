#include <fmt/format.h>

#include <cmath>
#include <set>

#include "checker/base/errors.hpp"
#include "checker/base/hash.hpp"
#include "checker/base/text.hpp"
#include "checker/base/yaml_file.hpp"
#include "checker/package/judge_programs.hpp"
#include "checker/package/judges.hpp"
#include "checker/package/latex.hpp"
#include "checker/package/parts.hpp"
#include "checker/package/statement.hpp"
#include "checker/run/build/language.hpp"

namespace cpkit {
namespace {

/// The same problem keeps the same one, which is how a judge knows an update. Version 8.
std::string uuid_of(const Manifest& manifest) {
    const std::string hex = content_hash(manifest.id + "\n" + manifest.title);
    return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(12, 3),
                       hex.substr(15, 3), hex.substr(18, 12));
}

/// Empty for a verdict that the format has no folder for. It counts memory as a crash.
std::string_view submission_folder(Verdict verdict) {
    switch (verdict) {
        case Verdict::AC:
            return "accepted";
        case Verdict::WA:
            return "wrong_answer";
        case Verdict::TLE:
            return "time_limit_exceeded";
        case Verdict::MLE:
        case Verdict::RE:
            return "run_time_error";
        default:
            return "";
    }
}

/// What the two versions of the format share.
class IcpcPackage {
  public:
    IcpcPackage(const Manifest& manifest, const std::vector<Test>& tests)
        : manifest_(manifest), root_(short_name(manifest) + "/") {
        add_tests(tests);
        add_submissions();
        const std::optional<JudgeProgram> validator = validator_of(manifest, Style::icpc);
        if (!validator)
            throw UsageError(
                "an ICPC package needs a validator. Name one under programs in the manifest.");
        add_program(
            validator->style == Style::icpc ? "input_validators/" : "input_validators/validator/",
            "validator", *validator);
    }

    void add_program(const std::string& folder, const std::string& name,
                     const JudgeProgram& program) {
        for (ZipEntry& file : as_icpc_program(name, program)) {
            file.path = root_ + folder + file.path;
            result_.entries.push_back(std::move(file));
        }
    }

    void add(const std::string& path, std::string content) {
        result_.entries.push_back({root_ + path, std::move(content)});
    }
    void note(std::string text) { result_.notes.push_back(std::move(text)); }
    const std::set<std::string_view>& folders_used() const { return folders_used_; }

    Json limits() const {
        return Json::Object{{"memory", manifest_.limits.memory_mib},
                            {"output", manifest_.limits.output_mib}};
    }

    Export finish() && { return std::move(result_); }

  private:
    void add_tests(const std::vector<Test>& tests) {
        std::set<std::string> samples_seen;
        std::size_t secret = 0;
        for (std::size_t index = 0; index < tests.size(); ++index) {
            const Test& test = tests[index];
            const bool sample =
                is_sample(manifest_, test) && samples_seen.insert(test.input).second;
            secret += sample ? 0 : 1;
            // Judges sort by name, so every name gets a number of the same width.
            const std::size_t words =
                std::min(test.name.find_first_not_of("0123456789-"), test.name.size());
            const std::string stem = fmt::format(
                "data/{}/{:0{}}{}{}", sample ? "sample" : "secret", index + 1,
                std::to_string(tests.size()).size(), words < test.name.size() ? "-" : "",
                words < test.name.size() ? portable_name(test.name.substr(words)) : "");
            add(stem + ".in", test.input);
            add(stem + ".ans", test.answer);
        }
        if (secret == 0) throw UsageError("an ICPC package needs a test that is not a sample.");
    }

    void add_submissions() {
        const std::vector<Language> languages = load_languages();
        for (const KnownSolution& solution : manifest_.solutions) {
            const std::string name = solution.file.filename();
            const std::string_view folder = submission_folder(solution.verdict);
            const Language* language = language_by_name(languages, solution.file);
            if (folder.empty()) {
                note(fmt::format("{} is left out: the format has no folder for {}", name,
                                 code_of(solution.verdict)));
            } else if (solution.or_verdict) {
                note(name +
                     " is left out: whether it runs out of time or of memory depends on the "
                     "machine");
            } else if (language != nullptr && language->time_factor > 1 &&
                       solution.name != reference_name) {
                note(fmt::format("{} is left out: the format gives {} no extra time", name,
                                 language->name));
            } else {
                folders_used_.insert(folder);
                add(fmt::format("submissions/{}/{}", folder, portable_name(name)),
                    self_contained_source(solution.file));
            }
        }
    }

    const Manifest& manifest_;
    std::string root_;
    std::set<std::string_view> folders_used_;
    Export result_;
};

/// The kit's verdict is that of the first test failed; later tests may fail in any way.
std::string submission_rules(const std::set<std::string_view>& folders) {
    Json::Object rules;
    for (const std::string_view folder : folders) {
        if (folder == "accepted") continue;
        rules.emplace_back(folder,
                           Json::Object{{"permitted", Json::Array{"AC", "WA", "TLE", "RTE"}}});
    }
    return rules.empty() ? "" : to_yaml(rules);
}

}  // namespace

Export export_icpc(const Manifest& manifest, const std::vector<Test>& tests) {
    IcpcPackage package(manifest, tests);
    Json::Object names;
    for (const Statement& statement : read_statements(manifest)) {
        names.emplace_back(statement.language, statement.title);
        package.add(fmt::format("statement/problem.{}.md", statement.language),
                    statement.without_samples());
    }
    Json limits = package.limits().set("time_limit", manifest.limits.seconds);
    if (manifest.limits.seconds != std::floor(manifest.limits.seconds)) {
        limits.set("time_resolution", manifest.limits.seconds);
    }
    package.add("problem.yaml", to_yaml(Json::Object{{"problem_format_version", "2025-09"},
                                                     {"name", names},
                                                     {"uuid", uuid_of(manifest)},
                                                     {"limits", limits}}));
    const std::vector<std::string>& flags = manifest.programs.checker_flags;
    if (!compares_tokens(manifest)) {
        package.add_program("output_validator/", "checker", checker_of(manifest, Style::icpc));
    } else if (!flags.empty()) {
        const std::string settings = to_yaml(
            Json::Object{{"output_validator_args", Json::Array(flags.begin(), flags.end())}});
        package.add("data/sample/test_group.yaml", settings);
        package.add("data/secret/test_group.yaml", settings);
    }
    if (std::string rules = submission_rules(package.folders_used()); !rules.empty()) {
        package.add("submissions/submissions.yaml", std::move(rules));
    }
    return std::move(package).finish();
}

Export export_icpc_legacy(const Manifest& manifest, const std::vector<Test>& tests) {
    IcpcPackage package(manifest, tests);
    const std::vector<Statement> statements = read_statements(manifest);
    const Statement& english = statements.front();
    package.add("problem_statement/problem.en.tex",
                fmt::format("\\problemname{{{}}}\n\n{}", escape_latex(english.title),
                            markdown_to_latex(english.without_samples())));
    if (statements.size() > 1)
        package.note(
            "translations of the statement are left out: the format's LaTeX may lack their fonts");

    // The format works the limit out from the accepted solutions, by the same margin as `verify`.
    const Json limits = package.limits().set("time_multiplier", 2).set("time_safety_margin", 1.5);
    Json settings =
        Json::Object{{"name", english.title}, {"uuid", uuid_of(manifest)}, {"limits", limits}};
    if (compares_tokens(manifest)) {
        settings.set("validator_flags", join(manifest.programs.checker_flags, " "));
    } else {
        settings.set("validation", "custom");
        package.add_program("output_validators/checker/", "checker",
                            checker_of(manifest, Style::icpc));
    }
    package.add("problem.yaml", to_yaml(settings));
    package.add("domjudge-problem.ini", fmt::format("timelimit={:g}\n", manifest.limits.seconds));
    return std::move(package).finish();
}

}  // namespace cpkit
