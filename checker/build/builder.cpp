#include "checker/build/builder.hpp"

#include <fmt/core.h>

#include "checker/base/errors.hpp"
#include "checker/base/hash.hpp"
#include "checker/base/places.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/build/compilation.hpp"
#include "checker/build/compiler_output.hpp"
#include "checker/build/needed_paths.hpp"
#include "checker/build/precompiled.hpp"

namespace cpkit {
namespace {

constexpr std::size_t largest_source = 16 * mebibyte;

[[noreturn]] void refuse(const Program& program, std::string_view bytes,
                         const std::vector<Language>& languages) {
    if (bytes.starts_with("MZ")) {
        throw UsageError(program.label + " is a Windows program. Give its source file instead.");
    }
    std::vector<std::string> endings;
    endings.reserve(languages.size());
    for (const Language& language : languages) endings.push_back(language.extensions.front());
    throw UsageError(fmt::format(
        "cannot tell what language {} is in. Give a source that ends in {}, or an executable.",
        program.label, join(endings, ", ")));
}

/// "c++11" and "gnu11" are for different languages, and one call may judge both.
std::vector<std::string> standards_to_try(const Language& language, const std::string& chosen) {
    const bool suits = !chosen.empty() && !language.standards.empty() &&
                       contains(chosen, "++") == contains(language.standards.front(), "++");
    return suits ? std::vector{chosen} : language.standards;
}

std::string cache_key(const Program& program, const Tool& tool,
                      const std::vector<std::string>& standards, const Placeholders& placeholders) {
    const Language& language = program.language;
    std::vector<std::string> parts{program.source,
                                   tool.identity,
                                   language.source,
                                   language.rename_after,
                                   join(language.compile, "\n"),
                                   join(language.run, "\n"),
                                   join(standards, "\n"),
                                   join(placeholders.flags, "\n")};
    // A flag may name an object file to link in.
    for (const std::string& flag : placeholders.flags) {
        if (flag.ends_with(".o")) parts.push_back(try_read_file(flag).value_or(""));
    }
    return hash_of_parts(parts);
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
    if (program.sanitized) readable.emplace_back("/proc");
    return Confinement{.readable = std::move(readable), .bare_environment = strict};
}

}  // namespace

std::string source_text(std::string bytes) {
    std::string text = decode_text(std::move(bytes)).text;
    if (const auto last = text.find_last_not_of(ascii_spaces);
        last != std::string::npos && text[last] == '\x1A') {
        text.resize(last);
    }
    return text.empty() ? "\n" : text;
}

struct Builder::Job {
    Tool tool;
    fs::path folder;  ///< The source's own.
    std::vector<std::string> standards;
    Placeholders placeholders;
    std::string key;
};

Builder::Builder(std::function<void(const std::string&)> on_compile)
    : languages_(load_languages()),
      cache_(cache_folder() / "programs"),
      on_compile_(std::move(on_compile)) {}

Program Builder::build(Runner& runner, const fs::path& file, const std::string& label,
                       const BuildOptions& options) const {
    Program program;
    program.label = label;
    program.file = file;
    std::string bytes = read_file(file);
    const Language* language = language_by_name(languages_, file);
    const bool may_run = file != "-" && access(file.c_str(), X_OK) == 0;
    if (bytes.starts_with("\177ELF") ||
        (language == nullptr && may_run && bytes.starts_with("#!"))) {
        if (!may_run) {
            throw UsageError(fmt::format("{} is not marked as executable. Run: chmod +x {}", label,
                                         shell_word(file.string())));
        }
        program.arguments = {fs::absolute(file)};
        return program;
    }
    if (bytes.size() > largest_source) {
        throw UsageError(fmt::format("{} is past the limit of {} MiB for a source.", label,
                                     largest_source / mebibyte));
    }

    program.source = source_text(std::move(bytes));
    if (language == nullptr) {
        const bool is_text = program.source.find('\0') == std::string::npos;
        if (is_text) language = language_by_content(languages_, program.source);
        if (language == nullptr) refuse(program, program.source, languages_);
        program.notes.push_back(fmt::format("read as {}, going by its contents", language->name));
    }
    program.language = *language;
    return compile(runner, std::move(program), options);
}

Program Builder::compile(Runner& runner, Program program, const BuildOptions& options) const {
    const Language& language = program.language;
    const Tool tool = find_tool(language, runner);
    const fs::path folder = fs::absolute(program.file).parent_path();
    const std::vector<std::string> standards = standards_to_try(language, options.standard);
    Placeholders placeholders{{{"tool", tool.path},
                               {"tool_folder", fs::canonical(tool.path).parent_path()},
                               {"folder", folder},
                               {"data", data_folder()},
                               {"source", language.source}},
                              options.flags};
    program.sanitized = options.variant == Variant::sanitized;
    const bool server = is_server(options.variant);
    if (is_helper(options.variant)) {
        add_flags(placeholders, language.helper_flags, "{folder}", folder);
        for (const std::string& setting : language.helper_environment) {
            program.environment.push_back(replace_all(setting, "{folder}", folder.string()));
        }
    }
    if (server || program.sanitized) {
        add_flags(placeholders, server ? language.serve_flags : language.sanitize, "{data}",
                  data_folder());
    }

    // What an unconfined compiler made may hold any file, so it must not serve for a confined one.
    const std::string key = cache_key(program, tool, standards, placeholders) +
                            options.other_sources_hash +
                            (options.confine == Confine::everything ? "c" : "");
    program.build = cache_.find(key, folder);
    if (!program.build)
        compile_anew(runner, program, {tool, folder, standards, placeholders, key}, options);
    if (program.compile_error) return program;

    const BuildFacts facts = BuildFacts::load(program.build->folder);
    program.built_source_name = facts.source_name;
    program.compiler_warnings = program.with_own_name(facts.warnings);
    if (!facts.standard_note.empty())
        program.notes.push_back(program.with_own_name(facts.standard_note));
    placeholders.values["build"] = program.build->folder;
    placeholders.values["source"] = facts.source_name;
    placeholders.values["main_class"] = facts.main_class;
    program.arguments =
        expand(server && !language.serve.empty() ? language.serve : language.run, placeholders);
    program.confinement = confinement_of_runs(program, tool, options);
    return program;
}

std::optional<Program> Builder::server(Runner& runner, const Program& program,
                                       BuildOptions options) const {
    if (program.language.serve.empty()) return std::nullopt;
    options.variant = Variant::server;
    Program built = compile(runner, program, options);
    return built.compile_error ? std::nullopt : std::optional(std::move(built));
}

void Builder::compile_anew(Runner& runner, Program& program, Job job,
                           const BuildOptions& options) const {
    if (on_compile_) on_compile_(program.label);
    // Each set of flags would need a header of its own, and one takes 100 MiB.
    const bool usual = options.flags.empty() && options.standard.empty() && !program.sanitized;
    const Precompiled header =
        usual ? precompiled_header(program, options.shared_headers, job.tool, cache_, runner)
              : Precompiled{};
    std::vector<std::string>& flags = job.placeholders.flags;
    flags.insert(flags.end(), header.flags.begin(), header.flags.end());

    std::optional<Confinement> confinement;
    if (options.confine == Confine::everything) {
        confinement = {paths_of_language(program.language, job.tool), true, true};
        confinement->readable.push_back(job.folder);
        for (const fs::path& path : paths_named_in(flags)) confinement->readable.push_back(path);
    }
    const auto staged = cache_.stage();
    const Compilation made = compile_in(staged->folder, program, job.standards,
                                        std::move(job.placeholders), confinement, runner);
    program.built_source_name = made.facts.source_name;
    if (made.error) {
        program.compile_error = {program.with_own_name(made.error->first_errors), made.error->hint};
        return;
    }
    made.facts.save(staged->folder);
    program.build =
        cache_.store(job.key, *staged, job.folder,
                     listed_headers(try_read_file(staged->folder / "headers.d").value_or("")));
}

}  // namespace cpkit
