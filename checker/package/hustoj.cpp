#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "checker/base/markdown.hpp"
#include "checker/base/text.hpp"
#include "checker/package/judge_programs.hpp"
#include "checker/package/judges.hpp"
#include "checker/package/parts.hpp"
#include "checker/package/statement.hpp"
#include "checker/run/build/language.hpp"

namespace cpkit {
namespace {

pugi::xml_node add_field(pugi::xml_node item, const char* name, const std::string& text) {
    pugi::xml_node field = item.append_child(name);
    field.append_child(pugi::node_cdata).set_value(text.c_str());
    return field;
}

/// HUSTOJ shows one statement, in fields of its own, and its users read Chinese.
void add_statement(pugi::xml_node item, const std::vector<Statement>& statements) {
    const auto chinese = std::find_if(statements.begin(), statements.end(),
                                      [](const Statement& one) { return one.language == "zh"; });
    const Statement& statement = chinese != statements.end() ? *chinese : statements.front();
    std::map<std::string, std::string> fields{
        {"description", ""}, {"input", ""}, {"output", ""}, {"hint", ""}};
    for (const Statement::Section& section : statement.sections) {
        const std::string heading = to_lower(section.heading);
        if (heading.empty()) {
            fields["description"] += section.body;
        } else if (!section.shows_samples && (heading == "input" || heading == "输入")) {
            fields["input"] += section.body;
        } else if (!section.shows_samples && (heading == "output" || heading == "输出")) {
            fields["output"] += section.body;
        } else if (!trim(section.after_samples).empty()) {
            fields["hint"] += fmt::format("\n### {}\n{}", section.heading, section.after_samples);
        }
    }
    add_field(item, "title", statement.title);
    for (const char* name : {"description", "input", "output", "hint"}) {
        add_field(item, name, render_markdown(fields[name]));
    }
}

/// The exchange format, which holds the whole problem.
std::string free_problem_set(const Manifest& manifest, const std::vector<Test>& tests,
                             const std::string& checker) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node root = document.append_child("fps");
    root.append_attribute("version") = "1.6";
    const pugi::xml_node item = root.append_child("item");

    add_statement(item, read_statements(manifest));
    add_field(item, "time_limit", fmt::format("{:g}", manifest.limits.seconds))
        .append_attribute("unit") = "s";
    add_field(item, "memory_limit", std::to_string(manifest.limits.memory_mib))
        .append_attribute("unit") = "mb";
    const auto sample = std::find_if(tests.begin(), tests.end(),
                                     [&](const Test& test) { return is_sample(manifest, test); });
    if (sample != tests.end()) {
        add_field(item, "sample_input", sample->input);
        add_field(item, "sample_output", sample->answer);
    }
    for (const Test& test : tests) {
        add_field(item, "test_input", test.input).append_attribute("name") =
            portable_name(test.name).c_str();
        add_field(item, "test_output", test.answer).append_attribute("name") =
            portable_name(test.name).c_str();
    }
    const std::vector<Language> languages = load_languages();
    const fs::path& reference = manifest.find_solution(reference_name)->file;
    if (const Language* language = language_by_name(languages, reference)) {
        add_field(item, "solution", self_contained_source(reference)).append_attribute("language") =
            language->name.c_str();
    }
    if (!checker.empty()) add_field(item, "spj", checker).append_attribute("language") = "C++";

    std::ostringstream xml;
    document.save(xml, "  ");
    return xml.str();
}

}  // namespace

Export export_hustoj(const Manifest& manifest, const std::vector<Test>& tests) {
    Export result;
    for (const Test& test : tests) {
        result.entries.push_back({portable_name(test.name) + ".in", test.input});
        result.entries.push_back({portable_name(test.name) + ".out", test.answer});
    }
    const JudgeProgram checker = checker_of(manifest, Style::hustoj);
    if (checker.style != Style::hustoj) {
        for (ZipEntry& file : as_hustoj_script(checker)) result.entries.push_back(std::move(file));
        result.entries.push_back({"problem.xml", free_problem_set(manifest, tests, "")});
        result.notes.emplace_back(
            "on HUSTOJ, import problem.xml and switch the special judge on; then copy spj, build "
            "and the checker to the data folder, and run: sh build");
        return result;
    }
    result.entries.push_back({"spj.cc", checker.source});
    result.entries.push_back({"problem.xml", free_problem_set(manifest, tests, checker.source)});
    result.notes.emplace_back(
        "on HUSTOJ, import problem.xml; or unpack the rest in a problem's data folder, set its "
        "limits and special judge, and run: g++ -O2 spj.cc -o spj");
    return result;
}

}  // namespace cpkit
