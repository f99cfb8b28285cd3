#include "checker/package/icpc_reader.hpp"

#include <fmt/format.h>

#include <cmath>

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/base/yaml_file.hpp"
#include "checker/package/zip.hpp"
#include "checker/run/build/builder.hpp"
#include "checker/run/build/toolchain.hpp"
#include "checker/standalone/tokens.hpp"

namespace cpkit {
namespace {

bool is_legacy(const YamlValue& root) {
    const std::string version = root.text_at("problem_format_version");
    if (version.empty() || version.starts_with("legacy")) return true;
    // The drafts of 2025-09 went by the earlier date.
    if (!version.starts_with("2025-09") && !version.starts_with("2023-07")) {
        refuse_feature(root["problem_format_version"].place(), "the format version " + version);
    }
    return false;
}

void refuse_other_types(const YamlValue& root, const fs::path& folder) {
    for (const char* key : {"type", "validation"}) {
        for (const std::string& word : words_at(root, key)) {
            if (word == "pass-fail" || word == "default" || word == "custom") continue;
            refuse_feature(root[key].place(), (word == "score" ? "scoring" : word) + " problems");
        }
    }
    for (const auto& [name, feature] :
         {std::pair{"include", "files that are added to each submission"},
          {"graders", "custom graders"},
          {"static_validator", "static validators"}}) {
        if (!package_entries(folder / name).empty()) refuse_feature(folder / name, feature);
    }
}

std::string title_of(const YamlValue& root, const std::string& id) {
    if (!root.has("name")) return id;
    const YamlValue name = root["name"];
    if (!name.is_map()) return name.text();
    return name.has("en") || name.entries().empty() ? name["en"].text()
                                                    : name.entries().front().second.text();
}

/// A legacy package has no key for it, but DOMjudge and Kattis each keep it in a file.
std::optional<double> side_file_limit(const fs::path& folder) {
    std::string value = try_read_file(folder / ".timelimit").value_or("");
    const std::string settings = try_read_file(folder / "domjudge-problem.ini").value_or("");
    for (const std::string_view line : split_lines(settings)) {
        if (trim(line.substr(0, line.find('='))) == "timelimit")
            value = line.substr(line.find('=') + 1);
    }
    std::erase_if(value, [](char c) { return c == '"' || c == '\''; });
    double seconds = 0;
    if (!standalone::read_real(std::string(trim(value)), seconds) || seconds <= 0)
        return std::nullopt;
    return seconds;
}

void read_package_limits(const YamlValue& root, bool legacy, Manifest& manifest) {
    const auto number = [](const YamlValue& parent, const char* key, double usual) {
        return parent.has(key) ? parent[key].number(1e-3, 65536) : usual;
    };
    const YamlValue limits = root.has("limits") ? root["limits"] : root;
    const double seconds =
        number(limits, "time_limit", side_file_limit(manifest.folder).value_or(0));
    manifest.limits = {seconds, static_cast<int>(std::ceil(number(limits, "memory", 2048))),
                       static_cast<int>(std::ceil(std::min(number(limits, "output", 8), 1024.0))),
                       false};
    if (seconds > 0) return;
    const YamlValue multipliers =
        limits.has("time_multipliers") ? limits["time_multipliers"] : limits;
    manifest.time_rule = {
        legacy ? number(limits, "time_multiplier", 5) : number(multipliers, "ac_to_time_limit", 2),
        number(limits, "time_resolution", 1)};
}

bool is_header(const fs::path& file) {
    return file.extension() == ".h" || file.extension() == ".hpp";
}

void read_package_validators(const YamlValue& root, bool legacy, Manifest& manifest) {
    Programs& programs = manifest.programs;
    programs.convention = Convention::icpc;
    const std::vector<Language> languages = load_languages();
    for (const char* folder : {"input_validators", "input_format_validators"}) {
        for (const fs::path& validator : package_entries(manifest.folder / folder)) {
            const Language* language = language_by_name(languages, validator);
            if (fs::is_directory(validator) ||
                (language != nullptr && (!language->is_optional || is_installed(*language)))) {
                programs.validators.push_back(validator);
            } else if (!is_header(validator)) {
                manifest.caveats.push_back(fmt::format(
                    "The input validator {} was not run: the kit does not have its language.",
                    validator.filename().string()));
            }
        }
    }
    programs.checker_flags = words_at(root, "validator_flags");
    const std::vector<fs::path> older = package_entries(manifest.folder / "output_validators");
    const bool custom = contains(root.text_at("validation"), "custom");
    if (!legacy && !package_entries(manifest.folder / "output_validator").empty()) {
        programs.checkers = {manifest.folder / "output_validator"};
    } else if (!legacy || custom) {
        programs.checkers = older;
        std::erase_if(programs.checkers, is_header);
    }
    if (custom && programs.checkers.empty())
        root["validation"].fail("output_validators/ holds no program");
}

/// The format has {{name}} replaced in programs and test settings, but never in tests.
void fill_in_constants(const YamlValue& constants, const fs::path& folder) {
    std::vector<std::pair<std::string, std::string>> values;
    for (const auto& [name, value] : constants.entries()) {
        values.emplace_back(name, value.is_map() ? value["value"].text() : value.text());
        values.emplace_back(fmt::format("{}.value", name), values.back().second);
        if (!value.is_map()) continue;
        for (const auto& [variant, text] : value.entries())
            values.emplace_back(fmt::format("{}.{}", name, variant), text.text());
    }
    std::vector<FileToWrite> changed;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const bool is_data = *entry.path().lexically_relative(folder).begin() == "data";
        if (!entry.is_regular_file() || (is_data && entry.path().extension() != ".yaml")) continue;
        std::string text = read_file(entry.path());
        if (!contains(text, "{{") || entry.path() == folder / "problem.yaml") continue;
        for (const auto& [name, value] : values)
            text = replace_all(text, fmt::format("{{{{{}}}}}", name), value);
        changed.push_back({entry.path(), std::move(text)});
    }
    write_files(changed, Existing::replace);
}

/// The package may be at the top of the zip, or in one folder.
fs::path unpack(const fs::path& zip, const fs::path& into) {
    fs::path top = into / zip.stem();
    unpack_zip(zip, top);
    if (fs::exists(top / "problem.yaml")) return top;
    std::vector<fs::path> inner = list_folder(top);
    std::erase_if(inner, [](const fs::path& folder) {
        return !fs::exists(folder / "problem.yaml") || !fs::exists(folder / "data");
    });
    if (inner.size() != 1)
        throw UsageError(
            zip.string() +
            " is not one ICPC package: it must hold one problem.yaml, with data/ beside it.");
    return inner.front();
}

}  // namespace

std::vector<fs::path> package_entries(const fs::path& folder) {
    std::vector<fs::path> entries = list_folder(folder);
    std::erase_if(entries, [](const fs::path& entry) {
        const std::string name = entry.filename();
        return name.starts_with('.') || name.starts_with('-') || name == "__pycache__" ||
               name.starts_with("README");
    });
    return entries;
}

std::vector<std::string> words_in(const YamlValue& value) {
    std::vector<std::string> words;
    if (value.is_null()) return words;
    if (value.is_list()) {
        for (const YamlValue& item : value.items()) words.push_back(item.text());
        return words;
    }
    const std::string text = value.text();
    for (const std::string_view word : split_words(text)) words.emplace_back(word);
    return words;
}

std::vector<std::string> words_at(const YamlValue& parent, const std::string& key) {
    return parent.has(key) ? words_in(parent[key]) : std::vector<std::string>{};
}

void refuse_feature(const std::string& place, std::string_view feature) {
    throw UsageError(
        fmt::format("{}: the kit does not support {}, so nothing was judged.", place, feature));
}

OpenedPackage read_icpc_package(const fs::path& path) {
    OpenedPackage opened;
    Manifest& manifest = opened.manifest;
    manifest.has_texts_and_plan = false;
    manifest.tests_as_judged = true;
    manifest.programs.known_by_name = true;
    manifest.folder = path;
    if (!fs::is_directory(path)) {
        opened.unpacked = Builder().temporary_folder();
        manifest.folder = unpack(path, opened.unpacked->folder);
    }
    manifest.id = manifest.folder.filename();
    const YamlValue root = YamlValue::load(manifest.folder / "problem.yaml");
    const bool legacy = is_legacy(root);
    refuse_other_types(root, manifest.folder);
    if (!legacy && root.has("constants")) {
        if (!opened.unpacked) {
            opened.unpacked = Builder().temporary_folder();
            manifest.folder = opened.unpacked->folder / manifest.id;
            fs::copy(path, manifest.folder, fs::copy_options::recursive);
        }
        fill_in_constants(root["constants"], manifest.folder);
    }
    manifest.title = title_of(root, manifest.id);
    read_package_limits(root, legacy, manifest);
    manifest.limits.set_elsewhere = true;
    read_package_validators(root, legacy, manifest);
    read_package_tests(manifest, legacy);
    read_package_submissions(manifest, legacy);
    return opened;
}

}  // namespace cpkit
