#include <fmt/format.h>

#include "checker/base/yaml_file.hpp"
#include "checker/package/judge_programs.hpp"
#include "checker/package/judges.hpp"
#include "checker/package/parts.hpp"
#include "checker/package/statement.hpp"

namespace cpkit {

Export export_hydro(const Manifest& manifest, const std::vector<Test>& tests) {
    Export result;
    const auto add = [&](const std::string& path, std::string content) {
        result.entries.push_back({short_name(manifest) + "/" + path, std::move(content)});
    };
    add("problem.yaml", to_yaml(Json::Object{{"title", manifest.title}}));
    for (const Statement& statement : read_statements(manifest)) {
        add(fmt::format("problem_{}.md", statement.language), statement.whole());
    }

    Json::Array cases;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        // Hydro would read a second number in a name as a subtask.
        const std::string stem = std::to_string(index + 1);
        add("testdata/" + stem + ".in", tests[index].input);
        add("testdata/" + stem + ".out", tests[index].answer);
        cases.emplace_back(Json::Object{{"input", stem + ".in"}, {"output", stem + ".out"}});
    }
    const auto add_program = [&](const std::string& stem, const JudgeProgram& program) {
        std::string name = stem + (program.extension == ".cpp" ? ".cc" : program.extension);
        add("testdata/" + name, program.source);
        return name;
    };
    const JudgeProgram checker = checker_of(manifest, Style::testlib);
    Json config =
        Json::Object{{"type", "default"},
                     {"time", fmt::format("{}ms", limit_in_ms(manifest.limits))},
                     {"memory", fmt::format("{}m", manifest.limits.memory_mib)},
                     {"checker_type", checker.style == Style::icpc ? "kattis" : "testlib"},
                     {"checker", add_program("checker", checker)}};
    if (checker.style == Style::testlib && !manifest.programs.checkers.empty()) {
        result.notes.emplace_back(
            "Hydro goes by a checker's words: its standard error must start with \"ok\" or \"wrong "
            "answer\", as testlib's does");
    }
    if (const auto validator = validator_of(manifest, Style::testlib);
        validator && validator->style == Style::testlib) {
        config.set("validator", add_program("validator", *validator));
    } else if (validator) {
        result.notes.emplace_back("the validator is left out: Hydro takes only testlib's kind");
    }
    add("testdata/config.yaml", to_yaml(config.set("cases", cases)));
    return result;
}

}  // namespace cpkit
