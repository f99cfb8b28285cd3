#include <fmt/format.h>

#include "checker/base/text.hpp"
#include "checker/base/yaml_file.hpp"
#include "checker/package/icpc_reader.hpp"
#include "checker/run/build/language.hpp"

namespace cpkit {
namespace {

using Verdicts = std::set<Verdict>;

/// The format has one name for every way to be killed, and judges differ on too much output.
Verdicts verdicts_named(const std::vector<std::string>& codes) {
    Verdicts verdicts;
    for (const std::string& code : codes) {
        if (code == "RTE") verdicts.insert({Verdict::RE, Verdict::MLE, Verdict::OLE});
        if (code == "WA") verdicts.insert(Verdict::OLE);
        if (const auto same = parse_verdict(code)) verdicts.insert(*same);
    }
    return verdicts;
}

std::optional<VerdictRule> folder_rule(const std::string& folder, bool legacy) {
    using Codes = std::vector<std::string>;
    const Codes any{"AC", "WA", "TLE", "RTE"};
    const std::map<std::string, std::pair<Codes, Codes>> rules{
        {"accepted", {{"AC"}, {"AC"}}},
        {"wrong_answer", {{"AC", "WA"}, {"WA"}}},
        {"time_limit_exceeded", {legacy ? Codes{"AC", "WA", "TLE"} : Codes{"AC", "TLE"}, {"TLE"}}},
        {"run_time_error", {legacy ? any : Codes{"AC", "RTE"}, {"RTE"}}},
        {"rejected", {any, {"WA", "TLE", "RTE"}}},
        {"brute_force", {{"AC", "TLE", "RTE"}, {"TLE", "RTE"}}}};
    const auto known = rules.find(folder);
    if (known == rules.end()) return std::nullopt;
    return VerdictRule{"", verdicts_named(known->second.first),
                       verdicts_named(known->second.second), legacy};
}

/// Sets only what the value gives.
VerdictRule amended(VerdictRule rule, const YamlValue& value) {
    for (const auto& [key, verdicts] :
         {std::pair{"permitted", &rule.permitted}, {"required", &rule.required}}) {
        if (!value.has(key)) continue;
        for (const YamlValue& code : value[key].items()) {
            if (verdicts_named({code.text()}).empty()) code.fail("expected AC, WA, TLE or RTE");
        }
        *verdicts = verdicts_named(value.texts_at(key));
    }
    return rule;
}

/// Applies one entry of submissions.yaml. False if the submission cannot be built as it asks.
bool apply_entry(const std::string& pattern, const YamlValue& value, const std::string& folder,
                 KnownSolution& solution, Manifest& manifest) {
    const Verdicts any = verdicts_named({"AC", "WA", "TLE", "RTE"});
    const VerdictRule open{"", any, any};
    if (pattern == folder && folder_rule(folder, false)) {
        solution.rules.front() = amended(solution.rules.front(), value);
    } else if (value.has("permitted") || value.has("required")) {
        solution.rules.push_back(amended(open, value));
    }
    const std::string name = solution.file.filename();
    for (const auto& [key, inner] : value.entries()) {
        if (key == "message")
            manifest.caveats.push_back(
                fmt::format("The message required of {} was not checked.", name));
        if (!inner.is_map() || !(inner.has("permitted") || inner.has("required"))) continue;
        solution.rules.emplace_back(amended(open, inner)).tests = key;
    }
    const bool is_python_2 = value.text_at("language") == "python2";
    if (!is_python_2 && !(value.has("entrypoint") && fs::is_directory(solution.file))) return true;
    manifest.caveats.push_back(fmt::format("{} was not judged: the kit does not support its {}.",
                                           name, is_python_2 ? "language" : "entry point"));
    return false;
}

/// The verdict that best stands for the rules, in lists.
Verdict typical_verdict(const std::vector<VerdictRule>& rules) {
    for (const VerdictRule& rule : rules) {
        if (rule.tests.empty() && rule.permitted == Verdicts{Verdict::AC}) return Verdict::AC;
    }
    for (const VerdictRule& rule : rules) {
        for (const Verdict verdict : {Verdict::WA, Verdict::TLE, Verdict::RE}) {
            if (!rule.required.contains(Verdict::AC) && rule.required.contains(verdict))
                return verdict;
        }
    }
    return Verdict::WA;
}

/// The accepted solution in the quickest language.
fs::path choose_reference(const std::vector<KnownSolution>& solutions) {
    const std::vector<Language> languages = load_languages();
    std::optional<std::pair<double, fs::path>> best;
    for (const KnownSolution& solution : solutions) {
        const Language* language = language_by_name(languages, solution.file);
        if (solution.verdict != Verdict::AC ||
            (language == nullptr && !fs::is_directory(solution.file)))
            continue;
        const double slowness = language == nullptr ? 100
                                : solution.name == reference_name
                                    ? 0
                                    : language->time_factor + (language->is_optional ? 50 : 0);
        if (!best || slowness < best->first) best = {slowness, solution.file};
    }
    return best ? best->second : fs::path();
}

}  // namespace

void read_package_submissions(Manifest& manifest, bool legacy) {
    const fs::path top = manifest.folder / "submissions";
    std::vector<std::pair<std::string, YamlValue>> entries;
    if (!legacy && fs::exists(top / "submissions.yaml"))
        entries = YamlValue::load(top / "submissions.yaml").entries();

    for (const fs::path& folder : package_entries(top)) {
        const std::string kind = folder.filename();
        for (const fs::path& file : package_entries(folder)) {
            KnownSolution solution{file.stem(), file, Verdict::AC, kind, "", {}, ""};
            if (const auto rule = folder_rule(kind, legacy)) solution.rules.push_back(*rule);
            bool supported = true;
            for (const auto& [pattern, value] : entries) {
                if (!matches_pattern(pattern, kind + "/" + file.filename().string())) continue;
                supported = apply_entry(pattern, value, kind, solution, manifest) && supported;
            }
            if (solution.rules.empty()) {
                manifest.caveats.push_back(
                    fmt::format("{}/{} was not judged: nothing says what verdict it should get.",
                                kind, file.filename().string()));
            } else if (supported) {
                solution.verdict = typical_verdict(solution.rules);
                manifest.solutions.push_back(std::move(solution));
            }
        }
    }
    manifest.programs.reference = choose_reference(manifest.solutions);
}

}  // namespace cpkit
