#include "checker/problem/manifest.hpp"

#include "checker/base/text.hpp"
#include "checker/base/yaml_file.hpp"

#include <fmt/core.h>
#include <algorithm>

namespace cpkit {
namespace {

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

Size read_size(const YamlValue& value) {
    const auto size = parse_size(value.text());
    if (!size) value.fail("expected rows and columns, such as 8x8");
    return *size;
}

Limits read_limits(const YamlValue& value) {
    value.allow_only({"seconds", "memory_mib", "output_mib"});
    return {value["seconds"].number(0.01, 600), value["memory_mib"].integer(1, 65536),
            value["output_mib"].integer(1, 1024)};
}

/// A file beside the manifest, or else among the solutions.
fs::path locate(const std::string& name, const fs::path& folder, const fs::path& solutions_folder) {
    return is_file(folder / name) ? folder / name : solutions_folder / name;
}

/// It becomes part of file names, here and on other judges.
void require_plain_name(const std::string& name, const YamlValue& value) {
    constexpr std::string_view allowed =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    if (name.empty() || name.size() > 100 || name.find_first_not_of(allowed) != std::string::npos) {
        value.fail("a test's name has only the letters a to z, digits, - and _");
    }
}

PlannedTest read_test(const std::string& name, const YamlValue& value, const fs::path& folder,
                      const fs::path& solutions_folder) {
    require_plain_name(name, value);
    PlannedTest test{.name = name, .recipe = {}, .place = value.place()};
    if (value.has("file")) {
        value.allow_only({"file"});
        test.file = locate(value["file"].text(), folder, solutions_folder);
        if (!is_file(test.file)) value.fail("there is no file " + test.file.string());
        return test;
    }
    value.allow_only({"family", "size", "up_to", "cases", "with", "worst", "file"});
    Recipe& recipe = test.recipe;
    recipe.family = value["family"].text();
    recipe.up_to_size = value.has("up_to");
    if (value.has("size") && value.has("up_to")) value.fail("give size or up_to, not both");
    if (value.has("size")) recipe.size = read_size(value["size"]);
    if (value.has("up_to")) recipe.size = read_size(value["up_to"]);
    recipe.cases = value.has("cases") ? value["cases"].integer(1, 1'000'000) : 1;
    if (value.has("with")) {
        for (const auto& [parameter, setting] : value["with"].entries()) {
            recipe.parameters[parameter] = setting.text();
        }
    }
    test.worst_shape = value.has("worst") && value["worst"].flag();
    return test;
}

NotableAnswer read_notable_answer(const YamlValue& value) {
    value.allow_only({"line", "above", "lines"});
    if (value.entries().size() != 1) value.fail("give one of line, above and lines");
    if (value.has("line")) return {NotableAnswer::Kind::line, value["line"].text()};
    const bool above = value.has("above");
    const YamlValue number = value[above ? "above" : "lines"];
    if (!parse_integer(number.text())) number.fail("expected a whole number");
    return {above ? NotableAnswer::Kind::above : NotableAnswer::Kind::lines, number.text()};
}

Mistake read_mistake(const std::string& id, const YamlValue& value) {
    value.allow_only({"name", "hint", "fix"});
    return {id, value["name"].text(), value["hint"].text(), value["fix"].text()};
}

KnownSolution read_solution(const Manifest& manifest, const fs::path& file,
                            const YamlValue& value) {
    value.allow_only({"verdict", "about", "mistake", "refuted_by"});
    if (!is_file(file)) value.fail("there is no file " + file.string());
    const auto verdict = parse_verdict(value["verdict"].text());
    if (!verdict) value.fail("the verdict must be AC, WA, TLE, MLE, OLE, RE or CE");
    KnownSolution solution{file.stem(),
                           file,
                           *verdict,
                           value["about"].text(),
                           value.text_at("mistake"),
                           {},
                           value.text_at("refuted_by")};
    if (solution.mistake.empty()) return solution;
    if (manifest.find_mistake(solution.mistake) == nullptr)
        value["mistake"].fail("that is not among the mistakes");
    if (solution.refuted_by.empty()) {
        const fs::path own = fs::path(file).replace_extension(".in");
        solution.counterexample = is_file(own) ? own : manifest.folder / "counterexample.in";
    }
    return solution;
}

template <typename Item>
const Item* find_by(const std::vector<Item>& items, std::string Item::*key,
                    std::string_view value) {
    for (const Item& item : items) {
        if (item.*key == value) return &item;
    }
    return nullptr;
}

}  // namespace

bool NotableAnswer::occurs_in(std::string_view answer) const {
    const std::vector<std::string_view> lines = split_lines(answer);
    const std::int64_t number = parse_integer(value).value_or(0);
    if (kind == Kind::lines) return std::ssize(lines) == number;
    return std::any_of(lines.begin(), lines.end(), [&](std::string_view line) {
        return kind == Kind::line ? trim(line) == value : parse_integer(trim(line)) > number;
    });
}

std::string NotableAnswer::description() const {
    const std::int64_t number = parse_integer(value).value_or(0);
    if (kind == Kind::lines) return "an answer of " + counted(number, "line");
    return kind == Kind::line ? fmt::format("the answer \"{}\"", value)
                              : "an answer above " + with_commas(number);
}

std::vector<fs::path> Manifest::samples() const {
    std::vector<fs::path> files = list_folder(folder / "samples");
    std::erase_if(files, [](const fs::path& file) {
        return file.extension() != ".in" || file.filename().string().starts_with('.');
    });
    return files;
}

const KnownSolution* Manifest::find_solution(std::string_view name) const {
    return find_by(solutions, &KnownSolution::name, name);
}

const Mistake* Manifest::find_mistake(std::string_view mistake_id) const {
    return find_by(mistakes, &Mistake::id, mistake_id);
}

const KnownSolution* Manifest::example_of(std::string_view mistake_id) const {
    return find_by(solutions, &KnownSolution::mistake, mistake_id);
}

Manifest load_manifest(const fs::path& manifest_file, const fs::path& solutions_folder) {
    const fs::path folder = manifest_file.parent_path();
    const YamlValue root = YamlValue::load(manifest_file);
    if (root["format"].text() != "1") root["format"].fail("this cpkit reads only format 1");
    root.allow_only({"format", "title", "lesson", "position", "limits", "stress_sizes", "tests",
                     "notable_answers", "mistakes", "solutions"});

    Manifest manifest;
    manifest.id = folder.filename();
    manifest.folder = folder;
    manifest.title = root["title"].text();
    manifest.lesson = root["lesson"].text();
    manifest.position = root["position"].integer(1, 1000);
    manifest.limits = read_limits(root["limits"]);
    for (const YamlValue& size : root["stress_sizes"].items()) {
        manifest.stress_sizes.push_back(read_size(size));
    }
    if (manifest.stress_sizes.empty()) root["stress_sizes"].fail("give at least one size");
    for (const auto& [name, test] : root["tests"].entries()) {
        manifest.tests.push_back(read_test(name, test, folder, solutions_folder));
    }
    if (root.has("notable_answers")) {
        for (const YamlValue& answer : root["notable_answers"].items()) {
            manifest.notable_answers.push_back(read_notable_answer(answer));
        }
    }
    for (const auto& [id, mistake] : root["mistakes"].entries()) {
        manifest.mistakes.push_back(read_mistake(id, mistake));
    }
    for (const auto& [file, solution] : root["solutions"].entries()) {
        manifest.solutions.push_back(
            read_solution(manifest, locate(file, folder, solutions_folder), solution));
    }
    return manifest;
}

}  // namespace cpkit
