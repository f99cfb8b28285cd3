#include "checker/run/build/precompiled.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "checker/base/errors.hpp"
#include "checker/base/hash.hpp"
#include "checker/base/pattern.hpp"
#include "checker/base/text.hpp"
#include "checker/run/build/compiler_output.hpp"
#include "checker/run/build/own_headers.hpp"
#include "checker/run/build/search_paths.hpp"
#include "checker/run/build/shared_headers.hpp"
#include "checker/run/linux/os.hpp"
#include "checker/source/opening.hpp"

namespace cpkit {
namespace {

constexpr const char* opening_name = "cpkit-opening.h";
/// In the entry of a header that cannot be made, so that it is not tried again.
constexpr const char* failure_mark = ".failed";

/// A whole library takes longer than any one program should.
RunLimits precompiler_limits() {
    constexpr int times = 4;
    RunLimits limits = compiler_limits();
    limits.cpu_us *= times;
    limits.wall_us *= times;
    return limits;
}

bool only_steers_compiler(const std::string& flag) {
    static const Pattern steering(R"(-(?:[DUfm].+|[Og].*|W[^,]*|w|std=.+|pthread))");
    return steering.whole(flag).has_value();
}

/// Any other flag may name a further source, or change which file a header's name stands for.
bool suit_a_header(const std::vector<std::string>& flags) {
    static const Pattern for_linker(R"(-(?:[lL].+|Wl,.*|s|static.*|no-pie))");
    const std::vector<std::string> searching = search_flags(flags);
    return std::ranges::all_of(flags, [&](const std::string& flag) {
        return only_steers_compiler(flag) || for_linker.whole(flag) ||
               std::ranges::count(searching, flag) > 0;
    });
}

HeaderRecipe recipe_for(const Language& language, const std::string& header, std::string text,
                        const CompileJob& job, std::vector<std::string> flags = {}) {
    const Tool& tool = job.tool;
    const std::string source = header == language.slow_header ? "slow.h" : header;
    const std::string standard = job.standards.empty() ? "" : job.standards.front();
    // No warning, hook or flag for a lone source changes a header, so one serves with any.
    for (const std::string& flag : job.placeholders.flags) {
        if (only_steers_compiler(flag) && !flag.starts_with("-W") &&
            !flag.starts_with("-fsanitize-coverage") &&
            std::ranges::count(language.lone_flags, flag) == 0)
            flags.push_back(flag);
    }
    const std::vector<std::string> command = expand(
        language.precompile,
        {{{"tool", tool.path}, {"std", standard}, {"source", source}, {"header", header}}, flags});
    std::string key = content_hash(tool.identity + text + join(command, "\n"));
    return {header, source, std::move(text), {command, tool.environment, {}}, std::move(key)};
}

void lay_out(const HeaderRecipe& recipe, const fs::path& folder) {
    write_files({{folder / recipe.source, recipe.text}}, Existing::replace);
    make_folder((folder / recipe.header).parent_path());
}

std::shared_ptr<CacheEntry> store_header(const HeaderRecipe& recipe, const CacheEntry& made,
                                         const CompileCache& cache) {
    std::vector<fs::path> inputs = listed_inputs(made.folder);
    std::erase(inputs, recipe.source);
    struct stat start {};
    if (stat((made.folder / recipe.source).c_str(), &start) != 0 ||
        any_changed_since(start.st_mtim, {}, inputs))
        return nullptr;
    return cache.store(recipe.key, made, {}, inputs);
}

std::shared_ptr<CacheEntry> make_header(const HeaderRecipe& recipe, const CompileCache& cache,
                                        Runner& runner) {
    const auto staged = cache.stage();
    lay_out(recipe, staged->folder);
    Command command = recipe.command;
    command.folder = staged->folder;
    const RunResult run = runner.run(command, "", precompiler_limits());
    if (run.succeeded()) return store_header(recipe, *staged, cache);
    if (!contains(run.output + run.errors, ": error: ")) return nullptr;
    write_files({{staged->folder / failure_mark, ""}}, Existing::replace);
    return store_header(recipe, *staged, cache);
}

/// One whose making in the background came to nothing is made at once, since this may be a machine
/// that ends whatever a command leaves running.
std::shared_ptr<CacheEntry> find_header(const HeaderRecipe& recipe, const CompileCache& cache,
                                        Runner& runner, bool waits) {
    const std::lock_guard lock(lock_of_key(recipe.key));
    try {
        auto entry = cache.find(recipe.key, {});
        if (const auto left = entry ? nullptr : cache.collect(recipe.key)) {
            // The compiler lists what it has read last of all.
            std::error_code ignored;
            const bool is_whole = fs::exists(left->folder / (recipe.header + ".gch"), ignored) &&
                                  !listed_inputs(left->folder).empty();
            entry =
                is_whole ? store_header(recipe, *left, cache) : make_header(recipe, cache, runner);
        }
        return entry || !waits ? entry : make_header(recipe, cache, runner);
    } catch (const UsageError&) {
        return nullptr;  // A disk too full for the header may still have room for the program.
    }
}

bool has_failed(const CacheEntry& entry) { return fs::exists(entry.folder / failure_mark); }

/// Each header takes over 100 MiB, so most sources make do with one that others share.
bool deserves_own_header(const Opening& opening, const Language& language, Variant variant) {
    constexpr std::size_t many_headers = 8;
    const bool gives_verdicts = variant == Variant::plain || variant == Variant::server;
    if (opening.optimizes_after_target && gives_verdicts) return false;
    const bool has_library = std::ranges::any_of(opening.headers, [&](const std::string& name) {
        return contains(name, "/") && name != language.slow_header && !name.starts_with("sys/");
    });
    if (std::ranges::count(opening.headers, language.slow_header) == 0)
        return has_library || opening.headers.size() >= many_headers;
    return has_library || opening.steers_headers || opening.headers[0] != language.slow_header;
}

std::vector<HeaderRecipe> recipes_for(const Program& program, const BuildOptions& options,
                                      const CompileJob& job, bool may_use_opening) {
    const Language& language = program.language;
    const bool strict = options.confine == Confine::everything;
    const std::vector<std::string> searching =
        search_flags(with_absolute_paths(options.flags, true));
    // The headers are read with no confinement, and as they were saved.
    if (!searching.empty() &&
        (strict || !OwnHeaders(program.source, job.folder, searching).are_all_utf8()))
        return {};
    std::vector<HeaderRecipe> recipes;
    if (const Opening opening = opening_of(program.source);
        may_use_opening && !strict && deserves_own_header(opening, language, options.variant))
        recipes.push_back(recipe_for(language, opening_name, opening.text, job, searching));

    const bool slow = language.names_slow_header(program.source);
    Headers shared = options.shared_headers;
    if (shared.empty()) {
        shared = opening_headers(language, program.source);
        std::erase_if(shared,
                      [&](const auto& name) { return name != language.opening_headers[0]; });
    }
    std::string text;
    for (const std::string& name : slow ? std::vector{language.slow_header} : shared)
        text.append("#include <").append(name).append(">\n");
    if (!text.empty())
        recipes.push_back(recipe_for(language, slow ? language.slow_header : "cpkit-shared.h", text,
                                     job, searching));
    return recipes;
}

}  // namespace

Precompiled precompiled_header(const Program& program, const BuildOptions& options,
                               const CompileJob& job, const CompileCache& cache, Runner& runner,
                               bool may_use_opening) {
    const Language& language = program.language;
    if (language.precompile.empty() || language.standards.empty() || !suit_a_header(options.flags))
        return {};
    Precompiled best;
    for (HeaderRecipe& recipe : recipes_for(program, options, job, may_use_opening)) {
        auto entry = find_header(recipe, cache, runner, options.confine == Confine::everything);
        if (!entry && !best.wanted) best.wanted = recipe;
        if (!entry || has_failed(*entry)) continue;
        best.flags = expand_words(language.precompiled_flags, {{{"build", entry->folder}}});
        if (recipe.header != language.slow_header)
            best.flags.insert(best.flags.end(), {"-include", recipe.header});
        best.is_of_opening = recipe.header == opening_name;
        best.entry = std::move(entry);
        break;
    }
    if (options.confine == Confine::everything) best.wanted.reset();
    return best;
}

void precompile_in_background(const HeaderRecipe& recipe, const CompileCache& cache) {
    try {
        const std::lock_guard lock(lock_of_key(recipe.key));
        const auto left = cache.find(recipe.key, {}) ? nullptr : cache.leave(recipe.key);
        if (!left) return;
        lay_out(recipe, left->folder);
        os::start_in_background(recipe.command.arguments, recipe.command.environment, left->folder,
                                left->lock.get());
    } catch (const UsageError&) {  // The program is built, and that is what was asked for.
    }
}

std::shared_ptr<CacheEntry> precompiled_library(const Language& language, const Tool& tool,
                                                const CompileCache& cache, Runner& runner) {
    if (language.precompile.empty() || !contains(join(language.compile, " "), "{precompiled}"))
        return nullptr;
    const auto entry = find_header(
        recipe_for(language, language.source, language.hello, {tool, {}, language.standards, {}}),
        cache, runner, true);
    return entry && !has_failed(*entry) ? entry : nullptr;
}

}  // namespace cpkit
