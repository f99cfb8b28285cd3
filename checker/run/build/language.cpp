#include "checker/run/build/language.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/base/errors.hpp"
#include "checker/base/hash.hpp"
#include "checker/base/places.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/base/yaml_file.hpp"

namespace cpkit {
namespace {

template <typename Value>
using Fields = std::vector<std::pair<std::string, Value Language::*>>;

const Fields<std::string> text_fields{{"name", &Language::name},
                                      {"tool", &Language::tool},
                                      {"install", &Language::install},
                                      {"source", &Language::source},
                                      {"rename_after", &Language::rename_after},
                                      {"out_of_memory", &Language::out_of_memory},
                                      {"slow_header", &Language::slow_header},
                                      {"hello", &Language::hello}};
const Fields<std::vector<std::string>> list_fields{
    {"extensions", &Language::extensions},
    {"looks_like", &Language::looks_like},
    {"reads_input", &Language::reads_input},
    {"locate", &Language::locate},
    {"compile", &Language::compile},
    {"standards", &Language::standards},
    {"sanitize", &Language::sanitize},
    {"warning_flags", &Language::warning_flags},
    {"lone_flags", &Language::lone_flags},
    {"run", &Language::run},
    {"environment", &Language::environment},
    {"precompile", &Language::precompile},
    {"precompiled_flags", &Language::precompiled_flags},
    {"opening_headers", &Language::opening_headers},
    {"reads", &Language::reads},
    {"serve_flags", &Language::serve_flags},
    {"serve", &Language::serve},
    {"edit_flags", &Language::edit_flags},
    {"serve_edits", &Language::serve_edits},
    {"coverage_flags", &Language::coverage_flags},
    {"serve_coverage", &Language::serve_coverage},
    {"trace", &Language::trace},
    {"trace_flags", &Language::trace_flags},
    {"trace_link_flags", &Language::trace_link_flags},
    {"own_flags", &Language::own_flags},
    {"helper_flags", &Language::helper_flags},
    {"helper_environment", &Language::helper_environment}};
const Fields<HintTable> hint_fields{{"compile_hints", &Language::compile_hints},
                                    {"warning_hints", &Language::warning_hints},
                                    {"crash_hints", &Language::crash_hints},
                                    {"crash_words", &Language::crash_words},
                                    {"standards_for", &Language::standards_for}};

Syntax read_syntax(const YamlValue& value) {
    if (value.text() == "java") return Syntax::java;
    if (value.text() == "python") return Syntax::python;
    if (value.text() != "c") value.fail(tr("expected c, java or python"));
    return Syntax::c;
}

/// Sets only the keys that the entry has, so a user can change one key of a built-in language.
void apply(const YamlValue& entry, Language& language) {
    std::vector<std::string> keys{"time_factor", "limits_own_heap", "optional", "syntax"};
    const auto has = [&](const std::string& key) { return entry.has(keys.emplace_back(key)); };
    for (const auto& [key, field] : text_fields) {
        if (has(key)) language.*field = entry.text_at(key);
    }
    for (const auto& [key, field] : list_fields) {
        if (has(key)) language.*field = entry.texts_at(key);
    }
    for (const auto& [key, field] : hint_fields) {
        if (!has(key)) continue;
        for (const auto& [trigger, advice] : entry[key].entries()) {
            (language.*field).emplace_back(with_straight_quotes(trigger), advice.text());
        }
    }
    entry.allow_only(keys);
    // A server that was made for another way of running would not stand for this one.
    if (entry.has("run") && !entry.has("serve")) language.serve.clear();
    if (entry.has("run") && !entry.has("serve_edits")) language.serve_edits.clear();
    if (entry.has("run") && !entry.has("serve_coverage")) language.serve_coverage.clear();
    if (entry.has("run") && !entry.has("trace")) language.trace.clear();
    language.reads_known =
        entry.has("reads") || (language.reads_known && !entry.has("run") && !entry.has("tool"));
    // Nor would the user's own standards have been chosen for these functions.
    if (entry.has("standards") && !entry.has("standards_for")) language.standards_for.clear();
    if (entry.has("syntax")) language.syntax = read_syntax(entry["syntax"]);
    if (entry.has("time_factor")) language.time_factor = entry["time_factor"].number(0.1, 100);
    if (entry.has("limits_own_heap")) language.limits_own_heap = entry["limits_own_heap"].flag();

    if (entry.has("optional")) language.is_optional = entry["optional"].flag();

    if (language.extensions.empty() || language.tool.empty() || language.run.empty()) {
        entry.fail(tr("a language needs extensions, tool and run"));
    }
    if (language.name.empty()) language.name = language.id;
    if (language.source.empty()) language.source = "main" + language.extensions.front();
}

void lay_over(const fs::path& file, std::vector<Language>& languages) {
    for (const auto& [id, entry] : YamlValue::load(file).entries()) {
        const auto same =
            std::find_if(languages.begin(), languages.end(),
                         [&id = id](const Language& other) { return other.id == id; });
        Language& language = same != languages.end() ? *same : languages.emplace_back();
        language.id = id;
        apply(entry, language);
    }
}

bool is_judge_macro_flag(std::string_view word) {
    return (word.starts_with("-D") || word.starts_with("-d")) &&
           word.substr(2, word.find('=') - 2) == judge_macro;
}

}  // namespace

std::string Language::hash() const {
    std::vector<std::string> parts{
        fmt::format("{} {} {}", static_cast<int>(syntax), time_factor, limits_own_heap)};
    for (const auto& [key, field] : text_fields) parts.push_back(this->*field);
    for (const auto& [key, field] : list_fields) parts.push_back(hash_of_parts(this->*field));
    for (const auto& [key, field] : hint_fields) {
        for (const auto& [trigger, advice] : this->*field)
            parts.insert(parts.end(), {key, trigger, advice});
    }
    return hash_of_parts(parts);
}

bool Language::defines_judge_macro() const {
    return std::ranges::any_of(list_fields, [this](const auto& field) {
        return std::ranges::any_of(this->*field.second, is_judge_macro_flag);
    });
}

void Language::drop_judge_macro() {
    for (const auto& [key, field] : list_fields) std::erase_if(this->*field, is_judge_macro_flag);
}

std::string with_straight_quotes(std::string_view text) {
    return replace_all(replace_all(text, "‘", "'"), "’", "'");
}

Message first_hint(const HintTable& hints, std::string_view text) {
    const std::string searched = with_straight_quotes(text);
    std::string_view advice;
    std::size_t earliest = std::string_view::npos;
    for (const auto& hint : hints) {
        if (const std::size_t at = searched.find(hint.first); at < earliest) {
            earliest = at;
            advice = hint.second;
        }
    }
    return phrase(advice);
}

std::vector<Language> load_languages() {
    // Each problem that is opened asks for them.
    static const std::vector<Language> built_in = [] {
        std::vector<Language> table;
        lay_over(data_folder() / "languages.yaml", table);
        return table;
    }();
    std::vector<Language> languages = built_in;
    std::error_code ignored;
    if (const fs::path own = config_folder() / "languages.yaml"; fs::exists(own, ignored)) {
        lay_over(own, languages);
    }
    return languages;
}

const Language* language_by_name(const std::vector<Language>& languages, const fs::path& file) {
    // Notepad adds .txt unasked.
    const fs::path name = to_lower(file.extension().string()) == ".txt" ? file.stem() : file;
    for (const std::string& wanted :
         {name.extension().string(), to_lower(name.extension().string())}) {
        // Later entries win, so a user's language can take an extension over.
        const auto found =
            std::find_if(languages.rbegin(), languages.rend(), [&](const Language& language) {
                return std::count(language.extensions.begin(), language.extensions.end(), wanted) >
                       0;
            });
        if (found != languages.rend()) return &*found;
    }
    return nullptr;
}

const Language* language_by_content(const std::vector<Language>& languages, std::string_view text) {
    // The longest sign is the least likely to be chance: C++ too may have a function input().
    std::pair<std::size_t, const Language*> best{0, nullptr};
    for (const Language& language : languages) {
        for (const std::string& sign : language.looks_like) {
            if (sign.size() >= best.first && contains(text, sign)) best = {sign.size(), &language};
        }
    }
    return best.second;
}

const Language& language_by_id(const std::vector<Language>& languages, const std::string& id) {
    std::vector<std::string> ids;
    for (const Language& language : languages) {
        if (language.id == id) return language;
        ids.push_back(language.id);
    }
    throw UsageError(tr("there is no language {}. There are: {}.", excerpt(id), join(ids, ", ")));
}

}  // namespace cpkit
