#include "checker/grade/submission.hpp"

#include <fmt/core.h>

#include <set>

#include "checker/build/builder.hpp"

namespace cpkit {
namespace {

constexpr std::size_t most_sources = 200;

struct Source {
    SourceFile file;
    const Language* language = nullptr;  ///< Null for a header.
    bool guessed = false;
};

struct Contents {
    std::vector<Source> sources;
    std::vector<std::string> unread;  ///< Each with the reason.
    std::vector<std::string> others;
};

void take_stock(const HandedIn& item, const fs::path& name, const std::vector<Language>& languages,
                Contents& contents) {
    if (is_litter(item.name)) return;
    if (!item.obstacle.empty()) {
        contents.unread.push_back(name.string() + ": " + item.obstacle);
    } else if (item.is_folder) {
        for (const HandedIn& child : item.children)
            take_stock(child, name / child.name, languages, contents);
    } else {
        Source source{{name, source_text(item.content)}, language_by_name(languages, name)};
        const bool is_text = source.file.text.find('\0') == std::string::npos;
        if (source.language == nullptr && !is_header(name)) {
            source.language = language_by_content(languages, source.file.text);
            source.guessed = true;
        }
        if (is_text && (source.language != nullptr || is_header(name))) {
            contents.sources.push_back(std::move(source));
        } else {
            contents.others.push_back(name);
        }
    }
}

Contents contents_of(const HandedIn& item, const std::vector<Language>& languages) {
    Contents contents;
    take_stock(item, item.is_folder ? "" : item.name, languages, contents);
    // Notes that quote some code are no rival to a real source.
    const auto is_named = [](const Source& one) { return one.language != nullptr && !one.guessed; };
    if (std::any_of(contents.sources.begin(), contents.sources.end(), is_named)) {
        std::erase_if(contents.sources, [](const Source& one) { return one.guessed; });
    }
    return contents;
}

bool mentions_main(std::string_view text) {
    for (auto at = text.find("main"); at != std::string_view::npos;
         at = text.find("main", at + 1)) {
        const bool starts_word = at == 0 || contains(ascii_spaces, text.substr(at - 1, 1));
        if (starts_word && trim(text.substr(at + 4)).starts_with('(')) return true;
    }
    return false;
}

/// The words of a script's import lines.
void add_imports(const Source& source, std::set<std::string>& imported) {
    for (const std::string& line : filled_lines(source.file.text)) {
        if (!line.starts_with("import ") && !line.starts_with("from ")) continue;
        const std::string spaced = replace_all(replace_all(line, ",", " "), ".", " ");
        for (const std::string_view word : split_words(spaced)) {
            if (word != source.file.name.stem()) imported.emplace(word);
        }
    }
}

/// The sources that start a program, without copies.
std::vector<const Source*> programs_among(const std::vector<Source>& sources) {
    std::set<std::string> imported{"__init__"};
    for (const Source& source : sources) add_imports(source, imported);
    std::vector<const Source*> programs;
    std::set<std::string_view> seen;
    for (const Source& source : sources) {
        if (source.language == nullptr) continue;
        const bool starts =
            mentions_main(source.language->hello)
                ? mentions_main(source.file.text)
                : !imported.contains(source.file.name.stem()) && !trim(source.file.text).empty();
        if (starts && seen.insert(source.file.text).second) programs.push_back(&source);
    }
    return programs;
}

/// Null if the names do not decide.
const Source* choose_program(const std::vector<const Source*>& programs,
                             const std::string& problem_id) {
    if (programs.size() == 1) return programs.front();
    for (const std::string& wanted :
         {to_lower(problem_id), std::string("main"), std::string("solution")}) {
        const auto fits = [&](const Source* one) {
            return to_lower(one->file.name.stem().string()) == wanted;
        };
        const auto count = std::count_if(programs.begin(), programs.end(), fits);
        if (count > 0)
            return count == 1 ? *std::find_if(programs.begin(), programs.end(), fits) : nullptr;
    }
    return nullptr;
}

std::string first_few(std::vector<std::string> names) {
    constexpr std::size_t most_named = 4;
    if (names.size() > most_named) {
        names[most_named - 1] = fmt::format("and {} more", names.size() - most_named + 1);
        names.resize(most_named);
    }
    return join(names, ", ");
}

std::string names_of(const std::vector<const Source*>& sources) {
    std::vector<std::string> names;
    names.reserve(sources.size());
    for (const Source* source : sources) names.push_back(source->file.name);
    return first_few(names);
}

std::string why_no_source(const HandedIn& item, const Contents& contents) {
    if (!item.obstacle.empty()) return item.obstacle;
    if (!contents.unread.empty())
        return "it holds no source that can be read. " + contents.unread.front();
    std::vector<std::string> names = contents.others;
    for (const Source& header : contents.sources) names.push_back(header.file.name);
    if (item.is_folder)
        return names.empty() ? "it is empty" : "it holds no source, only " + first_few(names);
    const std::string ending = to_lower(fs::path(item.name).extension().string());
    if (ending == ".rar" || ending == ".7z" || ending == ".gz" || ending == ".tar" ||
        ending == ".tgz") {
        return "it is a " + ending + " archive, and only zips are opened. Unpack it into a folder";
    }
    if (ending == ".exe" || item.content.starts_with("\177ELF"))
        return "it is a compiled program, not its source";
    return "it is not a source in a language that the kit has";
}

std::string student_of(const HandedIn& item, const std::vector<Language>& languages) {
    if (item.is_folder && !item.is_zip) return item.name;
    const fs::path stem = fs::path(item.name).stem();
    // Notepad adds .txt unasked, and a zip may keep the ending of the one file in it.
    const bool doubled =
        language_by_name(languages, stem) != nullptr &&
        (item.is_zip || to_lower(fs::path(item.name).extension().string()) == ".txt");
    return stem.empty() ? item.name : (doubled ? stem.stem() : stem).string();
}

}  // namespace

Submission read_submission(const HandedIn& item, const std::string& problem_id,
                           const std::vector<Language>& languages) {
    Submission submission{student_of(item, languages), item.name};
    const Contents contents = contents_of(item, languages);
    std::vector<const Source*> programs = programs_among(contents.sources);
    // With no main function anywhere, the compiler has the best words for what is wrong.
    for (const Source& source : contents.sources) {
        if (programs.empty() && source.language != nullptr) programs.push_back(&source);
    }
    const Source* program = choose_program(programs, problem_id);
    if (programs.empty()) {
        submission.obstacle = why_no_source(item, contents);
    } else if (contents.sources.size() > most_sources) {
        submission.obstacle = fmt::format("it holds more than {} sources", most_sources);
    } else if (program == nullptr) {
        submission.obstacle = fmt::format(
            "it holds {} programs: {}. Keep one, or name just one of them {}", programs.size(),
            names_of(programs), problem_id + programs.front()->file.name.extension().string());
    }
    if (program == nullptr || !submission.obstacle.empty()) return submission;

    submission.language = program->language;
    submission.files = {program->file};
    if (item.is_folder) submission.path += "/" + program->file.name.string();
    for (const Source& source : contents.sources) {
        const auto is_it = [&](const Source* one) { return one->file.text == source.file.text; };
        const bool is_part = source.language == program->language &&
                             std::none_of(programs.begin(), programs.end(), is_it);
        if (is_part || source.language == nullptr) submission.files.push_back(source.file);
    }
    std::erase(programs, program);
    if (!programs.empty()) {
        submission.notes.push_back(
            fmt::format("{} was judged, not {}", program->file.name.string(), names_of(programs)));
    }
    if (program->guessed)
        submission.notes.push_back(
            fmt::format("read as {}, going by its contents", program->language->name));
    if (!contents.unread.empty())
        submission.notes.push_back("not read: " + contents.unread.front());
    return submission;
}

bool holds_program(const HandedIn& item, const std::vector<Language>& languages) {
    const Contents contents = contents_of(item, languages);
    return !programs_among(contents.sources).empty();
}

}  // namespace cpkit
