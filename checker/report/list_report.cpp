#include "checker/report/list_report.hpp"

#include <set>

#include "checker/base/text.hpp"
#include "checker/report/failure.hpp"

namespace cpkit {

Document problems_report(const std::vector<std::unique_ptr<Problem>>& problems, Locale locale) {
    const auto in_locale = [locale](const Bilingual& words) {
        return Span{locale == Locale::chinese ? words.chinese : words.english};
    };
    Table course{{Message(), tr("Problem"), tr("What it teaches")}};
    Table fits{{tr("As in"), tr("When"), tr("Search with")}};
    for (const auto& problem : problems) {
        const Manifest& manifest = problem->manifest();
        course.rows.push_back({{std::to_string(course.rows.size() + 1)},
                               {manifest.id, Tone::accent},
                               manifest.lesson});
        fits.rows.push_back(
            {{manifest.id, Tone::accent}, in_locale(manifest.costs), in_locale(manifest.search)});
    }
    return {course, fits};
}

Document problem_report(const Problem& problem, Locale locale) {
    const Manifest& manifest = problem.manifest();
    Table solutions{{tr("Solution"), tr("Verdict"), tr("About")}};
    for (const KnownSolution& solution : manifest.solutions) {
        solutions.rows.push_back(
            {{solution.name, Tone::accent},
             {std::string(code_of(solution.verdict)), tone_of(solution.verdict)},
             solution.about});
    }
    Table families{{tr("Family"), tr("Parameters"), tr("About")}};
    Table parameters{{tr("Parameter"), tr("Values"), tr("About")}};
    std::set<std::string> described;
    for (const Family& family : problem.families()) {
        std::vector<std::string> names;
        for (const Parameter& parameter : family.parameters) {
            names.push_back(parameter.usual.empty() ? parameter.name
                                                    : parameter.name + "=" + parameter.usual);
            if ((!parameter.range && parameter.choices.empty()) ||
                !described.insert(parameter.name).second)
                continue;
            parameters.rows.push_back(
                {{parameter.name, Tone::accent},
                 parameter.range ? tr("{} to {}", parameter.range->first, parameter.range->second)
                                 : verbatim(join(parameter.choices, " ")),
                 parameter.about});
        }
        families.rows.push_back({{family.name, Tone::accent}, {join(names, " ")}, family.about});
    }

    Pointers files;
    const bool is_translated =
        locale == Locale::chinese && fs::exists(manifest.folder / "statement.zh.md");
    if (const fs::path file =
            manifest.folder / (is_translated ? "statement.zh.md" : "statement.md");
        fs::exists(file))
        files.items.push_back({tr("Statement"), verbatim(file.string())});
    if (const KnownSolution* starter = manifest.find_solution("starter")) {
        files.items.push_back({tr("Starter"), verbatim(starter->file.string())});
    }
    const Limits& limits = manifest.limits;
    Document document{Heading{
        manifest.time_rule
            ? tr("{} (no stated time limit, {} MiB)", manifest.title, limits.memory_mib)
            : tr("{} ({:g} s, {} MiB)", manifest.title, limits.seconds, limits.memory_mib)}};
    if (!manifest.lesson.empty()) document.emplace_back(Paragraph{tr("{}.", manifest.lesson)});
    document.emplace_back(solutions);
    if (!families.rows.empty()) document.emplace_back(families);
    if (!parameters.rows.empty()) {
        append(document,
               {parameters, Paragraph{tr("Fix one with --with NAME=VALUE, in gen or stress. "
                                         "Otherwise each case draws its own."),
                                      Tone::faint}});
    }
    if (!files.items.empty()) document.emplace_back(files);
    return document;
}

}  // namespace cpkit
