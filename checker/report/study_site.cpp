#include "checker/report/study_site.hpp"

#include <fmt/format.h>

#include "checker/base/markdown.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/base/yaml_file.hpp"
#include "checker/judge/test_set.hpp"
#include "checker/report/annotated_source.hpp"
#include "checker/report/explain_report.hpp"

#include "checker/base/places.hpp"
#include "checker/report/html_document.hpp"
#include "checker/report/markdown.hpp"
#include "checker/report/stored_case.hpp"

namespace cpkit {
namespace {

/// STEM.md and STEM.zh.md; the first serves for both where there is no translation, and the
/// statement serves for a lesson where there is none.
std::array<std::string, 2> translations(const Manifest& manifest, std::string stem) {
    if (!fs::exists(manifest.folder / (stem + ".md"))) stem = "statement";
    const std::string english = read_text(manifest.folder / (stem + ".md"));
    const fs::path chinese = manifest.folder / (stem + ".zh.md");
    return {english, fs::exists(chinese) ? read_text(chinese) : english};
}

std::string title_html(const Manifest& manifest, const std::string& stem) {
    const auto [english, chinese] = translations(manifest, stem);
    return in_both(escape_html(markdown_title(english)), escape_html(markdown_title(chinese)));
}

/// Links between the problem's files lead to the same things on the page.
std::string prose_html(const Manifest& manifest, const std::string& stem) {
    const auto [english, chinese] = translations(manifest, stem);
    std::string html = in_both(markdown_to_html(english), markdown_to_html(chinese), "div");
    const auto relink = [&](const std::string& file, const std::string& anchor) {
        html = replace_all(html, "href=\"" + file + "\"", "href=\"#" + escape_html(anchor) + "\"");
    };
    relink("statement.md", "statement");
    relink("statement.zh.md", "statement");
    for (const KnownSolution& solution : manifest.solutions) {
        relink(solution.file.lexically_relative(manifest.folder), "solution-" + solution.name);
    }
    return html;
}

std::string site_header_html() {
    return header_html(R"(<a href="index.html" data-page="index.html">cpkit</a>)");
}

/// At either end of the course, the way leads to the front page.
std::string neighbours_html(const std::vector<LessonLink>& course, const std::string& file) {
    const auto link = [](const char* relation, const Bilingual& label, const LessonLink& lesson) {
        return fmt::format(R"(<a rel="{0}" href="{1}" data-page="{1}"><small>{2}</small>{3}</a>)",
                           relation, escape_html(lesson.file), escaped_in_both(label),
                           escaped_in_both(lesson.title));
    };
    const auto here = std::ranges::find(course, file, &LessonLink::file);
    if (here == course.end()) return "";
    const std::string front = link("index", {}, {"index.html", {"All lessons", "全部课程"}});
    return R"(<nav class="neighbours">)" +
           (here == course.begin() ? front
                                   : link("prev", {"Previous lesson", "上一课"}, here[-1])) +
           (here + 1 == course.end() ? front : link("next", {"Next lesson", "下一课"}, here[1])) +
           "</nav>";
}

Document refutation(const Problem& problem, const KnownSolution& solution) {
    const Manifest& manifest = problem.manifest();
    if (solution.counterexample.empty()) {
        if (solution.refuted_by.empty()) return {};
        return {Pointers{{{"It fails the test " + solution.refuted_by,
                           "cpkit judge " + manifest.id + " " + solution.name}}}};
    }
    const StoredCase stored = stored_case(problem, solution);
    Document document{
        Table{{"Counterexample", "Right answer"}, {{{stored.input}, {stored.answer}}}}};
    append(document, stored.drawn_by(problem));
    return document;
}

std::string solution_html(const Problem& problem, const KnownSolution& solution) {
    std::string html = fmt::format(
        R"(<details id="solution-{}"><summary><span class="verdict {}" title="{}">{}</span><b>{}</b> <span class="faint">{}</span></summary>)",
        escape_html(solution.name), solution.verdict == Verdict::AC ? "good" : "bad",
        name_of(solution.verdict), code_of(solution.verdict),
        escape_html(solution.file.filename().string()), worded_html(solution.about));
    html += fmt::format(R"(<div data-source="{}" data-file="{}">{}</div>)",
                        escape_html(solution.name), escape_html(solution.file.filename().string()),
                        annotated_source_html(solution.file));
    if (!solution.mistake.empty()) {
        html += to_html(refutation(problem, solution));
        html += to_html(Document{difference_report(problem.manifest(), solution)});
    }
    return html + "</details>\n";
}

/// Timings depend on the machine, so they are stored by a benchmark instead of computed here.
Dataset read_ladder(const fs::path& file) {
    const YamlValue root = YamlValue::load(file);
    Dataset ladder{"ladder", root.texts_at("columns"), {}};
    for (const auto& [solver, ratios] : root["rows"].entries()) {
        Dataset::Row& row = ladder.rows.emplace_back(Dataset::Row{solver, {}});
        for (const YamlValue& ratio : ratios.items()) row.values.push_back(ratio.number(0, 1e6));
    }
    return ladder;
}

/// Empty unless every one of the solutions has a trace on this case.
Json::Array traces_on(const Problem& problem, std::string_view one_case,
                      const std::vector<std::string_view>& solutions) {
    Json::Array films;
    for (const std::string_view solution : solutions) {
        if (problem.teaching() == nullptr) return {};
        if (films.emplace_back(problem.teaching()->trace_of(solution, one_case)).is_null())
            return {};
    }
    return films;
}

Json datasets_json(const Problem& problem) {
    std::vector<Dataset> datasets;
    if (problem.teaching() != nullptr) datasets = problem.teaching()->datasets();
    if (const fs::path file = problem.manifest().folder / "ladder.yaml"; fs::exists(file)) {
        datasets.push_back(read_ladder(file));
    }
    Json all = Json::Object{};
    for (const Dataset& dataset : datasets) {
        Json::Array rows;
        for (const Dataset::Row& row : dataset.rows) {
            rows.emplace_back(
                Json::Object{{"label", row.label},
                             {"values", Json::Array(row.values.begin(), row.values.end())}});
        }
        all.set(dataset.name,
                Json::Object{{"columns", dataset.columns}, {"rows", std::move(rows)}});
    }
    return all;
}

/// Whether the problem's own figures can step through any input.
bool has_own_replay(const Manifest& manifest) {
    return std::ranges::any_of(list_folder(manifest.folder / "figures"), [](const fs::path& file) {
        return file.extension() == ".js" && contains(read_file(file), "figures.replay");
    });
}

/// The problem's solution that makes the mistake which was found. Null if there is none.
const KnownSolution* solution_alike(const Explanation& found) {
    const Manifest& manifest = found.judge->problem().manifest();
    const std::optional<Shrunk>& failure = found.result.counterexample;
    // The output of several cases cannot be compared with a search of one.
    if (!failure || failure->tested.input != found.one_case) return nullptr;
    if (found.is_lesson) return manifest.find_solution(manifest.lesson_solution);
    if (!found.diagnosis.named) return nullptr;
    const auto alike = std::ranges::find(manifest.solutions, found.diagnosis.named->mistake.id,
                                         &KnownSolution::mistake);
    return alike == manifest.solutions.end() ? nullptr : &*alike;
}

/// The page shows the wrong search only if it prints what the program printed.
Json replay_data(const Explanation& found, const Json::Array& right_films) {
    const Problem& problem = found.judge->problem();
    const KnownSolution& reference = *problem.manifest().find_solution(reference_name);
    Json sources = Json::Object{{reference.name, read_text(reference.file)}};
    Json films = Json::Object{{"failure", right_films}};
    Json data = Json::Object{{"inputs", Json::Object{{"failure", found.one_case}}}};
    if (const KnownSolution* alike = solution_alike(found)) {
        constexpr std::size_t longest_output = 2000;
        const std::string& output = found.result.counterexample->tested.run.output;
        sources.set(alike->name, read_text(alike->file));
        films.set(alike->name, traces_on(problem, found.one_case, {alike->name, reference_name}));
        data.set("alike", Json::Object{{"solution", alike->name},
                                       {"printed", output.substr(0, longest_output)}});
    }
    return data.set("sources", sources).set("films", films);
}

}  // namespace

Page index_page(const std::vector<std::unique_ptr<Problem>>& problems) {
    std::string cards;
    std::string fits;
    int number = 0;
    for (const auto& problem : problems) {
        const Manifest& manifest = problem->manifest();
        cards += fmt::format(
            R"(<a href="{0}.html" data-page="{0}.html"><h2>{1}. {2}</h2><p>{3}</p></a>)",
            escape_html(manifest.id), ++number, title_html(manifest, "statement"),
            title_html(manifest, "lesson"));
        if (manifest.costs.english.empty()) continue;
        fits += fmt::format("<tr><td>{}</td><td>{}</td><td>{}</td></tr>",
                            escaped_in_both(manifest.costs), escaped_in_both(manifest.search),
                            title_html(manifest, "statement"));
    }
    for (const Guide& guide : course_guides()) {
        cards += fmt::format(R"(<a href="{0}" data-page="{0}"><h2>{1}</h2><p>{2}</p></a>)",
                             escape_html(guide.page), title_html(guide.texts, "lesson"),
                             escaped_in_both(guide.about));
    }
    const std::string table =
        fmt::format("<h2>{}</h2><table><tr><th>{}</th><th>{}</th><th>{}</th></tr>{}</table>",
                    in_both("Which search fits?", "该用哪种搜索？"), in_both("When", "情形"),
                    in_both("Search with", "搜索方法"), in_both("As in", "例题"), fits);
    const YamlValue course = YamlValue::load(data_folder() / "problems" / "course.yaml");
    const auto words_at = [&](const char* key) {
        return escaped_in_both({course[key]["en"].text(), course[key]["zh"].text()});
    };
    return {{"cpkit", "cpkit"},
            fmt::format(R"({}<main><h1>{}</h1><p>{}</p><div class="cards">{}</div>{}</main>)",
                        site_header_html(), words_at("title"), words_at("about"), cards, table)};
}

LessonLink link_to_lesson(const Problem& problem) {
    const auto [english, chinese] = translations(problem.manifest(), "lesson");
    return {problem.manifest().id + ".html", {markdown_title(english), markdown_title(chinese)}};
}

Page lesson_page(const Problem& problem, const std::vector<LessonLink>& course) {
    const Manifest& manifest = problem.manifest();
    std::string solutions;
    Json sources = Json::Object{};
    Json inputs = Json::Object{};
    Json films = Json::Object{};
    for (const KnownSolution& solution : manifest.solutions) {
        solutions += solution_html(problem, solution);
        sources.set(solution.name, read_text(solution.file));
        if (solution.counterexample.empty()) continue;
        Notes unshown;
        const std::string input =
            load_input(problem, solution.counterexample, Bounds::statement, unshown);
        inputs.set(solution.name, input);
        films.set(solution.name, traces_on(problem, input, {solution.name, reference_name}));
    }
    const std::string solutions_title = in_both("Solutions", "程序");
    return {
        link_to_lesson(problem).title,
        fmt::format(
            R"({0}<nav class="contents"><span class="parts"></span><a href="#solutions">{4}</a></nav>)"
            R"(<main><details id="statement"><summary>{1}</summary>{2}</details>)"
            R"(<article class="lesson">{3}</article><h2 id="solutions">{4}</h2>{5}</main>{6})",
            site_header_html(), in_both("The problem statement", "题目"),
            prose_html(manifest, "statement"),
            with_graph_figures(problem, prose_html(manifest, "lesson")), solutions_title, solutions,
            neighbours_html(course, manifest.id + ".html")),
        Json::Object{{"sources", sources},
                     {"inputs", inputs},
                     {"films", films},
                     {"datasets", datasets_json(problem)}},
        list_folder(manifest.folder / "figures")};
}

Page guide_page(const Guide& guide) {
    const auto [english, chinese] = translations(guide.texts, "lesson");
    return {{markdown_title(english), markdown_title(chinese)},
            fmt::format(R"({}<nav class="contents"><span class="parts"></span></nav>)"
                        R"(<main><article class="lesson">{}</article></main>)",
                        site_header_html(), prose_html(guide.texts, "lesson"))};
}

Page explanation_page(const Explanation& found, const Document& report) {
    const Problem& problem = found.judge->problem();
    const Program& program = found.judge->program();
    const std::string& one_case = found.one_case;
    const Manifest& manifest = problem.manifest();
    const std::string name = program.file.filename();
    const std::string title = manifest.title.empty() ? name : name + " on " + manifest.title;
    const std::string chinese_title =
        manifest.title.empty() ? name : translated(manifest.title, Locale::chinese) + "：" + name;
    Page page{{title, chinese_title},
              header_html() + "<main><h1>" + escaped_in_both({title, chinese_title}) + "</h1>" +
                  to_html(report)};
    if (!program.source.empty()) {
        page.body +=
            "<h2>" + escape_html(name) + "</h2>" +
            numbered_source_html(program.source, found.location.value_or(Location{}).suspects);
    }
    const bool drawn = !one_case.empty() && problem.drawing() != nullptr &&
                       !problem.drawing()->draw(one_case, "").empty();
    const Json::Array films =
        drawn ? traces_on(problem, one_case, {reference_name}) : Json::Array{};
    if (drawn && (!films.empty() || has_own_replay(manifest))) {
        const KnownSolution& reference = *manifest.find_solution(reference_name);
        page.body +=
            folded_html("Step through a right search on this input (it gives the solution away)",
                        figure_html("replay") + solution_html(problem, reference));
        page.data = replay_data(found, films);
        page.scripts = list_folder(manifest.folder / "figures");
    }
    page.body += "</main>";
    return page;
}

}  // namespace cpkit
