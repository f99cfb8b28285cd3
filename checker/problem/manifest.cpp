#include "checker/problem/manifest.hpp"

#include "checker/base/yaml_file.hpp"

namespace cpkit {
namespace {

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

PlannedTest read_test(const std::string& name, const YamlValue& value) {
    value.allow_only({"family", "size", "up_to", "cases", "worst"});
    Recipe recipe{.family = value["family"].text(), .up_to_size = value.has("up_to")};
    if (value.has("size") && value.has("up_to")) value.fail("give size or up_to, not both");
    if (value.has("size")) recipe.size = read_size(value["size"]);
    if (value.has("up_to")) recipe.size = read_size(value["up_to"]);
    recipe.cases = value.has("cases") ? value["cases"].integer(1, 1'000'000) : 1;
    return {name, recipe, value.has("worst") && value["worst"].flag()};
}

KnownSolution read_solution(const fs::path& file, const YamlValue& value) {
    value.allow_only({"verdict", "about"});
    if (!fs::exists(file)) value.fail("there is no file " + file.string());
    const auto verdict = parse_verdict(value["verdict"].text());
    if (!verdict) value.fail("the verdict must be AC, WA, TLE, MLE, OLE, RE or CE");
    return {file.stem(), file, *verdict, value["about"].text()};
}

}  // namespace

const KnownSolution* Manifest::find_solution(std::string_view name) const {
    for (const KnownSolution& solution : solutions) {
        if (solution.name == name) return &solution;
    }
    return nullptr;
}

Manifest load_manifest(const fs::path& folder, const fs::path& solutions_folder) {
    const YamlValue root = YamlValue::load(folder / "manifest.yaml");
    if (root["format"].text() != "1") root["format"].fail("this cpkit reads only format 1");
    root.allow_only(
        {"format", "title", "lesson", "position", "limits", "stress_sizes", "tests", "solutions"});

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
        manifest.tests.push_back(read_test(name, test));
    }
    for (const auto& [file, solution] : root["solutions"].entries()) {
        const fs::path& home = fs::exists(folder / file) ? folder : solutions_folder;
        manifest.solutions.push_back(read_solution(home / file, solution));
    }
    return manifest;
}

}  // namespace cpkit
