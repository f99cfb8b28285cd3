#include "checker/package/statement.hpp"

#include <algorithm>
#include <set>

#include "checker/base/markdown.hpp"
#include "checker/base/text.hpp"
#include "checker/package/parts.hpp"

namespace cpkit {
namespace {

std::set<std::string> sample_texts(const Manifest& manifest) {
    std::set<std::string> texts;
    for (fs::path file : manifest.samples()) {
        texts.insert(portable_text(file));
        if (fs::exists(file.replace_extension(".ans"))) texts.insert(portable_text(file));
    }
    return texts;
}

Statement read_statement(const Manifest& manifest, const fs::path& file, std::string language) {
    const std::string text = portable_text(file);
    const std::vector<CodeBlock> blocks = code_blocks(text);
    const std::set<std::string> samples = sample_texts(manifest);
    const bool titled = text.starts_with("# ");
    Statement statement{std::move(language), titled ? markdown_title(text) : manifest.title, {{}}};

    int number = 0;
    for (const std::string_view line : split_lines(text)) {
        if (++number == 1 && titled) continue;
        // With its closing fence.
        const auto block = std::find_if(blocks.begin(), blocks.end(), [&](const CodeBlock& one) {
            return number >= one.first_line && number <= one.last_line + 1;
        });
        if (block == blocks.end() && line.starts_with("## ")) {
            statement.sections.push_back({std::string(trim(line.substr(3))), ""});
            continue;
        }
        Statement::Section& section = statement.sections.back();
        section.body.append(line).push_back('\n');
        section.after_samples.append(line).push_back('\n');
        // The opening is never dropped, even if it shows a sample.
        if (block != blocks.end() && samples.contains(block->text) && !section.heading.empty()) {
            section.shows_samples = true;
            section.after_samples.clear();
        }
    }
    return statement;
}

void append_section(std::string& text, const std::string& heading, std::string_view body) {
    if (trim(body).empty()) return;
    if (!text.empty()) text += '\n';
    if (!heading.empty()) text += "## " + heading + "\n\n";
    body.remove_prefix(body.find_first_not_of('\n'));
    text.append(body.substr(0, body.find_last_not_of('\n') + 1)).push_back('\n');
}

}  // namespace

std::string Statement::whole() const {
    std::string text;
    for (const Section& section : sections) append_section(text, section.heading, section.body);
    return text;
}

std::string Statement::without_samples() const {
    std::string text;
    for (const Section& section : sections)
        append_section(text, section.heading, section.after_samples);
    return text;
}

std::vector<Statement> read_statements(const Manifest& manifest) {
    std::vector<Statement> all{read_statement(manifest, manifest.folder / "statement.md", "en")};
    for (const fs::path& file : list_folder(manifest.folder)) {
        const std::string language = file.stem().extension();
        if (file.extension() == ".md" && file.stem().stem() == "statement" &&
            language.size() == 3 && language != ".en") {
            all.push_back(read_statement(manifest, file, language.substr(1)));
        }
    }
    return all;
}

}  // namespace cpkit
