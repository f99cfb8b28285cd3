#include "checker/problem/manifest.hpp"

#include "checker/base/yaml_file.hpp"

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

PlannedTest read_test(const std::string& name, const YamlValue& value) {
    value.allow_only({"family", "size", "up_to", "cases", "worst"});
    Recipe recipe{.family = value["family"].text(), .up_to_size = value.has("up_to")};
    if (value.has("size") && value.has("up_to")) value.fail("give size or up_to, not both");
    if (value.has("size")) recipe.size = read_size(value["size"]);
    if (value.has("up_to")) recipe.size = read_size(value["up_to"]);
    recipe.cases = value.has("cases") ? value["cases"].integer(1, 1'000'000) : 1;
    return {name, recipe, value.has("worst") && value["worst"].flag()};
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
                     "mistakes", "solutions"});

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
    for (const auto& [id, mistake] : root["mistakes"].entries()) {
        manifest.mistakes.push_back(read_mistake(id, mistake));
    }
    for (const auto& [file, solution] : root["solutions"].entries()) {
        const fs::path& home = is_file(folder / file) ? folder : solutions_folder;
        manifest.solutions.push_back(read_solution(manifest, home / file, solution));
    }
    return manifest;
}

}  // namespace cpkit
