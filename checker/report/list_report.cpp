#include "checker/report/list_report.hpp"

#include <fmt/core.h>

namespace cpkit {

Document problems_report(const std::vector<std::unique_ptr<Problem>>& problems) {
    Table table{{"Problem", "What it teaches"}};
    for (const auto& problem : problems) {
        table.rows.push_back(
            {{problem->manifest().id, Tone::accent}, {problem->manifest().lesson}});
    }
    return {table};
}

Document problem_report(const Problem& problem) {
    const Manifest& manifest = problem.manifest();
    Table solutions{{"Solution", "Verdict", "About"}};
    for (const KnownSolution& solution : manifest.solutions) {
        solutions.rows.push_back({{solution.name, Tone::accent},
                                  {std::string(code_of(solution.verdict)),
                                   solution.verdict == Verdict::AC ? Tone::good : Tone::bad},
                                  {solution.about}});
    }
    Table families{{"Family", "About"}};
    for (const Family& family : problem.families()) {
        families.rows.push_back({{family.name, Tone::accent}, {family.about}});
    }
    Pointers files{{{"Statement", manifest.folder / "statement.md"}}};
    if (const KnownSolution* starter = manifest.find_solution("starter")) {
        files.items.push_back({"Starter", starter->file});
    }
    return {Heading{fmt::format("{} ({:g} s, {} MiB)", manifest.title, manifest.limits.seconds,
                                manifest.limits.memory_mib)},
            Paragraph{manifest.lesson + "."}, solutions, families, files};
}

}  // namespace cpkit
