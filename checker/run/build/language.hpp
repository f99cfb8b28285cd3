#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "checker/base/files.hpp"
#include "checker/base/text.hpp"
#include "checker/source/lexer.hpp"

namespace cpkit {

/// Advice, each piece after the text that calls for it. That text has straight quotes.
using HintTable = std::vector<std::pair<std::string, std::string>>;

/// Which quotation marks GCC prints depends on how it was built.
std::string with_straight_quotes(std::string_view text);

/// The advice whose trigger comes first in `text`; empty if none occurs.
Message first_hint(const HintTable& hints, std::string_view text);

/// Online judges define it, and an olympiad's, whose programs use files, do not.
inline constexpr std::string_view judge_macro = "ONLINE_JUDGE";

/// One entry of languages.yaml. docs/reference/languages.md describes the fields.
struct Language {
    std::string id;
    std::string name;
    std::vector<std::string> extensions;
    std::vector<std::string> looks_like;
    Syntax syntax = Syntax::c;
    std::string tool;
    std::vector<std::string> reads_input;
    std::vector<std::string> locate;
    std::string install;
    std::string source;
    std::string rename_after;
    std::vector<std::string> compile;
    std::vector<std::string> standards;
    HintTable standards_for;  ///< By the name of a function that other standards lack.
    std::vector<std::string> sanitize;
    std::vector<std::string> warning_flags;
    std::vector<std::string> lone_flags;
    std::string slow_header;
    std::vector<std::string> opening_headers;
    std::vector<std::string> precompile;
    std::vector<std::string> precompiled_flags;
    std::vector<std::string> run;
    std::vector<std::string> serve_flags;
    std::vector<std::string> serve;
    std::vector<std::string> edit_flags;
    std::vector<std::string> serve_edits;
    std::vector<std::string> coverage_flags;
    std::vector<std::string> serve_coverage;
    std::vector<std::string> trace;
    std::vector<std::string> trace_flags;
    std::vector<std::string> trace_link_flags;
    std::vector<std::string> environment;
    std::vector<std::string> own_flags;
    std::vector<std::string> helper_flags;
    std::vector<std::string> helper_environment;
    std::vector<std::string> reads;
    bool reads_known = false;  ///< Whether `reads` was given for this way of running.
    double time_factor = 1;
    bool limits_own_heap = false;
    bool is_optional = false;  ///< Few machines have it, so a package is not made to depend on it.
    std::string out_of_memory;
    std::string hello;
    HintTable compile_hints;
    HintTable warning_hints;
    HintTable crash_hints;
    HintTable crash_words;

    /// It changes when any key does.
    std::string hash() const;
    bool defines_judge_macro() const;
    void drop_judge_macro();

    /// Whether one compile can take several sources. If not, they are found when the program runs.
    bool links() const { return contains(join(compile, " "), "{flags}"); }
    bool has_headers() const { return links() && contains(join(compile, " "), "{folder}"); }
    bool has_classes() const { return contains(join(run, " "), "{main_class}"); }
    bool names_slow_header(std::string_view text) const {
        return !slow_header.empty() && contains(text, slow_header);
    }
};

/// The kit's table with the user's laid over it. Throws UsageError for a mistake in either.
std::vector<Language> load_languages();

// Both give null where no language fits.
const Language* language_by_name(const std::vector<Language>& languages, const fs::path& file);
const Language* language_by_content(const std::vector<Language>& languages, std::string_view text);

/// Throws UsageError, naming them all, if there is none.
const Language& language_by_id(const std::vector<Language>& languages, const std::string& id);

}  // namespace cpkit
