#include "checker/run/build/builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/base/errors.hpp"
#include "checker/base/hash.hpp"
#include "checker/base/pattern.hpp"
#include "checker/base/places.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/run/build/compilation.hpp"
#include "checker/run/build/compiler_output.hpp"
#include "checker/run/build/java_classes.hpp"
#include "checker/run/build/needed_paths.hpp"
#include "checker/run/build/precompiled.hpp"
#include "checker/run/build/search_paths.hpp"
#include "checker/source/signs.hpp"

namespace cpkit {
namespace {

const std::vector<const char*> compiler_variables{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH",
                                                  "LIBRARY_PATH", "CLASSPATH"};
const std::vector<const char*> runtime_variables{"LD_LIBRARY_PATH", "PYTHONPATH", "CLASSPATH"};

[[noreturn]] void refuse(const Program& program, std::string_view bytes,
                         const std::vector<Language>& languages) {
    if (bytes.starts_with("MZ")) {
        throw UsageError(
            tr("{} is a Windows program. Give its source file instead.", program.label));
    }
    std::vector<std::string> endings;
    endings.reserve(languages.size());
    for (const Language& language : languages) endings.push_back(language.extensions.front());
    throw UsageError(
        tr("cannot tell what language {} is in. Give a source that ends in {}, or an executable.",
           program.label, join(endings, ", ")));
}

/// "c++11", "gnu11" and "2021" are for different languages, and one call may judge them all.
bool is_same_family(std::string_view standard, std::string_view other) {
    return contains(standard, "++") == contains(other, "++") &&
           parse_integer(standard).has_value() == parse_integer(other).has_value();
}

std::vector<std::string> standards_to_try(const Program& program, const std::string& chosen) {
    std::vector<std::string> standards = program.language.standards;
    if (!chosen.empty() && !standards.empty() && is_same_family(chosen, standards.front()))
        return {chosen};
    for (const auto& [function, standard] : program.language.standards_for) {
        if (has_call(program.source, program.language.syntax, function))
            standards.insert(standards.begin(), standard);
    }
    return standards;
}

std::string cache_key(const Program& program, const CompileJob& job) {
    const Language& language = program.language;
    return hash_of_parts({BuildFacts::version, program.source, job.tool.identity, language.source,
                          language.rename_after, join(language.compile, "\n"),
                          join(language.run, "\n"), join(job.standards, "\n"),
                          join(job.placeholders.flags, "\n")});
}

void add_flags(Placeholders& placeholders, const std::vector<std::string>& flags,
               std::string_view name, const fs::path& value) {
    for (const std::string& flag : flags)
        placeholders.flags.push_back(replace_all(flag, name, value.string()));
}

bool is_server(Variant variant) {
    return variant == Variant::server || variant == Variant::helper_server;
}

bool is_helper(Variant variant) {
    return variant == Variant::helper || variant == Variant::helper_server;
}

/// Such as further sources, which the first may have to serve.
bool names_files(const std::vector<std::string>& flags) {
    const std::vector<std::string> searching = search_flags(flags);
    return std::ranges::any_of(flags, [&](const std::string& flag) {
        return (!flag.starts_with('-') || flag.starts_with("-l")) &&
               std::ranges::count(searching, flag) == 0;
    });
}

CompileJob job_for(const Program& program, Tool tool, const BuildOptions& options) {
    const Language& language = program.language;
    const bool strict = options.confine == Confine::everything;
    const fs::path folder = fs::absolute(program.file).parent_path();
    // The current folder may hold the class and the answers.
    Placeholders placeholders{
        {{"tool", tool.path},
         {"tool_folder", fs::canonical(tool.path).parent_path()},
         {"folder", folder},
         {"file", program.file.filename()},
         {"package_root", language.has_classes() ? package_root(program.source, folder) : folder},
         {"data", data_folder()},
         {"source", language.source}},
        with_absolute_paths(options.flags, !strict)};
    for (const char* variable : runtime_variables)
        placeholders.values[variable] = strict ? "" : search_path_text(variable);
    if (!strict) tool.environment = search_settings(compiler_variables);
    tool.identity += join(tool.environment, "\n");

    if (is_helper(options.variant))
        add_flags(placeholders, language.helper_flags, "{folder}", folder);
    if (is_server(options.variant))
        add_flags(placeholders, language.serve_flags, "{data}", data_folder());
    if (options.variant == Variant::edits)
        add_flags(placeholders, language.edit_flags, "{data}", data_folder());
    if (options.variant == Variant::coverage)
        add_flags(placeholders, language.coverage_flags, "{data}", data_folder());
    if (program.sanitized) {
        add_flags(placeholders, language.sanitize, "{data}", data_folder());
        add_flags(placeholders, language.warning_flags, "{data}", data_folder());
    }
    if ((program.sanitized || is_server(options.variant) || options.variant == Variant::coverage) &&
        !names_files(options.flags))
        add_flags(placeholders, language.lone_flags, "{data}", data_folder());
    return {std::move(tool), folder, standards_to_try(program, options.standard),
            std::move(placeholders)};
}

Message standard_note(const Program& program, const BuildFacts& facts, const std::string& usual) {
    static const Pattern naming(R"((-[-\w]+)=\{std\})");
    const auto named = naming.find(join(program.language.compile, " "));
    const std::string option = named ? (*named)[1] : "-std";
    return tr("built with {}={}, because {}={} gives: {}", option, facts.standard, option, usual,
              facts.usual_error.empty() ? tr("an error")
                                        : verbatim(program.with_own_name(facts.usual_error)));
}

/// Returns the class to start, if the language has classes.
std::string take_facts(Program& program, const BuildFacts& facts, const CompileJob& job,
                       const BuildOptions& options) {
    program.built_source_name = facts.source_name;
    program.standard = facts.standard;
    program.compiler_warnings = program.with_own_name(facts.warnings);
    if (!facts.standard.empty())
        program.notes.push_back(standard_note(program, facts, job.standards.front()));
    if (!facts.files_beside.empty() && options.confine != Confine::everything)
        program.notes.push_back(
            tr("built with {} from its folder, which a judge will not have", facts.files_beside));

    const std::vector<std::string> classes =
        filled_lines(replace_all(facts.main_classes, " ", "\n"));
    // The source is renamed only for a public class.
    const std::string built_stem = fs::path(facts.source_name).stem();
    const std::string public_class = facts.source_name == program.language.source ? "" : built_stem;
    std::string chosen =
        choose_main_class(classes, {public_class, program.file.stem(), built_stem});
    if (classes.size() > 1)
        program.notes.push_back(
            tr("{} have a main method, and {} is run", join(verbatim(classes), " and "), chosen));
    return chosen;
}

std::optional<Confinement> confinement_of_runs(const Program& program, const Tool& tool,
                                               const BuildOptions& options) {
    const bool strict = options.confine == Confine::everything;
    if (!strict && (options.confine == Confine::nothing || !program.language.reads_known)) {
        return std::nullopt;
    }
    std::vector<fs::path> readable = paths_of_language(program.language, tool);
    readable.push_back(program.build->folder);
    for (const fs::path& path : paths_named_in(program.arguments)) readable.push_back(path);
    if (is_helper(options.variant)) readable.push_back(fs::absolute(program.file).parent_path());
    if (program.instrumented) readable.emplace_back("/proc");
    for (const char* variable : strict ? std::vector<const char*>{} : runtime_variables) {
        for (const fs::path& path : search_path(variable))
            readable.push_back(path.filename() == "*" ? path.parent_path() : path);
    }
    return Confinement{.readable = std::move(readable), .bare_environment = strict};
}

/// A program that must use files goes without it, unless the flags ask for it. Each language then
/// defines it in its own way.
BuildOptions settle_judge_macro(Language& language, BuildOptions options) {
    if (!language.defines_judge_macro()) return options;
    const bool is_asked_for = std::erase(options.flags, fmt::format("-D{}", judge_macro)) > 0;
    const FileIo& files = options.talk.files;
    if (files.is_used() && files.use == protocol::FileUse::only && !is_asked_for)
        language.drop_judge_macro();
    return options;
}

/// A class may write in several languages, and each compiler refuses the flags of another.
std::vector<std::string> flags_for(const Language& language, const std::vector<Language>& languages,
                                   const std::vector<std::string>& flags) {
    std::vector<std::string> own;
    bool takes = language.own_flags.empty();
    for (const std::string& flag : flags) {
        const auto claims = [&](const Language& one) {
            return std::ranges::any_of(one.own_flags,
                                       [&](const auto& start) { return flag.starts_with(start); });
        };
        if (flag.starts_with('-'))
            takes = language.own_flags.empty() ? std::ranges::none_of(languages, claims)
                                               : claims(language);
        if (takes) own.push_back(flag);
    }
    return own;
}

}  // namespace

Builder::Builder(std::function<void(const Message&)> on_compile)
    : languages_(load_languages()),
      cache_(cache_folder() / "programs"),
      on_compile_(std::move(on_compile)) {}

Program Builder::build(Runner& runner, const fs::path& file, const Message& label,
                       const BuildOptions& options) const {
    Program program;
    program.label = label;
    program.file = file;
    std::string bytes = read_file(file);
    program.talk = options.talk;
    const Language* language = options.language.empty()
                                   ? language_by_name(languages_, file)
                                   : &language_by_id(languages_, options.language);
    const bool may_run = file != "-" && access(file.c_str(), X_OK) == 0;
    if (bytes.starts_with("\177ELF") ||
        (language == nullptr && may_run && bytes.starts_with("#!"))) {
        if (!may_run) {
            throw UsageError(tr("{} is not marked as executable. Run: chmod +x {}", label,
                                shell_word(file.string())));
        }
        program.arguments = {fs::absolute(file)};
        return program;
    }
    if (bytes.size() > largest_source) {
        throw UsageError(
            tr("{} is past the limit of {} MiB for a source.", label, largest_source / mebibyte));
    }

    program.source = source_text(std::move(bytes));
    if (language == nullptr) {
        const bool is_text = program.source.find('\0') == std::string::npos;
        if (is_text) language = language_by_content(languages_, program.source);
        if (language == nullptr) refuse(program, program.source, languages_);
        program.notes.push_back(tr("read as {}, going by its contents", language->name));
    }
    program.language = *language;
    return compile(runner, std::move(program), options);
}

Program Builder::compile(Runner& runner, Program program, const BuildOptions& options) const {
    BuildOptions settled = settle_judge_macro(program.language, options);
    const Language& language = program.language;
    settled.flags = flags_for(language, languages_, settled.flags);
    program.talk = settled.talk;
    program.sanitized = settled.variant == Variant::sanitized && !language.sanitize.empty();
    program.instrumented = program.sanitized || (!language.sanitize.empty() &&
                                                 contains(join(settled.flags, " "), "-fsanitize="));
    CompileJob job = job_for(program, find_tool(language, runner), settled);

    // What an unconfined compiler made may hold any file, so it must not serve for a confined one.
    const bool strict = settled.confine == Confine::everything;
    const std::string key =
        cache_key(program, job) + settled.other_sources_hash + (strict ? "c" : "");
    {
        const std::lock_guard lock(lock_of_key(key));
        program.build = cache_.find(key, job.folder);
        if (!program.build && on_compile_) on_compile_(program.label);
        if (!program.build && !compile_anew(runner, program, job, key, settled, true))
            compile_anew(runner, program, job, key, settled, false);
    }
    if (program.compile_error) return program;

    Placeholders& placeholders = job.placeholders;
    placeholders.values["main_class"] =
        take_facts(program, BuildFacts::load(program.build->folder), job, settled);
    placeholders.values["build"] = program.build->folder;
    placeholders.values["source"] = program.built_source_name;
    const bool served = is_server(settled.variant) && !language.serve.empty();
    program.arguments = expand(settled.variant == Variant::edits      ? language.serve_edits
                               : settled.variant == Variant::coverage ? language.serve_coverage
                               : served                               ? language.serve
                                                                      : language.run,
                               placeholders);
    if (!strict) program.environment = search_settings(runtime_variables);
    if (is_helper(settled.variant)) {
        for (std::string& setting : expand_words(language.helper_environment, placeholders))
            program.environment.push_back(std::move(setting));
    }
    program.confinement = confinement_of_runs(program, job.tool, settled);
    return program;
}

Program Builder::rebuild(Runner& runner, const Program& original, std::string source,
                         BuildOptions options) const {
    Program changed;
    changed.label = original.label;
    changed.file = original.file;
    changed.language = original.language;
    changed.source = std::move(source);
    // What fails under the original's standard is not worth trying under others.
    std::vector<std::string>& standards = changed.language.standards;
    standards.resize(std::min<std::size_t>(standards.size(), 1));
    if (!original.standard.empty()) standards = {original.standard};
    options.talk = original.talk;
    return compile(runner, std::move(changed), options);
}

bool Builder::compile_anew(Runner& runner, Program& program, CompileJob job, std::string key,
                           const BuildOptions& options, bool may_use_opening) const {
    const Precompiled header =
        precompiled_header(program, options, job, cache_, runner, may_use_opening);
    if (header.is_of_opening) job.standards.resize(1);
    std::vector<std::string>& flags = job.placeholders.flags;
    flags.insert(flags.end(), header.flags.begin(), header.flags.end());
    const auto library = precompiled_library(program.language, job.tool, cache_, runner);
    job.placeholders.values["precompiled"] = library ? library->folder.string() : "";

    if (options.confine == Confine::everything) {
        job.confinement = {paths_of_language(program.language, job.tool), true, true};
        std::vector<fs::path>& readable = job.confinement->readable;
        readable.push_back(job.folder);
        for (const fs::path& path :
             paths_named_in(expand_words(program.language.compile, job.placeholders)))
            readable.push_back(path);
    }

    timespec start{};
    clock_gettime(CLOCK_REALTIME, &start);
    const auto staged = cache_.stage();
    Compilation made = compile_in(staged->folder, program, job, runner);
    program.built_source_name = made.facts.source_name;
    if (made.error) {
        // Errors are expected of edits, and nobody is shown them.
        if (header.is_of_opening && options.variant != Variant::edits) return false;
        made.error->first_errors = program.with_own_name(made.error->first_errors);
        program.compile_error = std::move(made.error);
        return true;
    }
    if (header.wanted && made.facts.standard.empty())
        precompile_in_background(*header.wanted, cache_);
    made.facts.save(staged->folder);
    // The headers behind a precompiled one are listed too, so its own eviction need not count.
    std::erase_if(made.inputs, [&](const fs::path& input) {
        return header.entry && input.native().starts_with(header.entry->folder.native());
    });
    if (any_changed_since(start, job.folder, made.inputs))
        key = content_hash(staged->folder.string());
    program.build = cache_.store(key, *staged, job.folder, made.inputs);
    return true;
}

}  // namespace cpkit
