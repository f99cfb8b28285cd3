#include "checker/build/precompiled.hpp"

#include "checker/base/errors.hpp"
#include "checker/base/hash.hpp"
#include "checker/base/text.hpp"

namespace cpkit {

std::shared_ptr<CacheEntry> precompiled_header(const Program& program, const Tool& tool,
                                               const CompileCache& cache, Runner& runner) {
    const Language& language = program.language;
    if (language.slow_header.empty() || language.precompile.empty() || language.standards.empty() ||
        !contains(program.source, language.slow_header)) {
        return nullptr;
    }
    const std::vector<std::string> command =
        expand(language.precompile,
               {{{"tool", tool.path}, {"std", language.standards.front()}, {"source", "slow.h"}}});
    const std::string key = content_hash(tool.identity + join(command, "\n"));

    static std::mutex one_at_a_time;
    const std::lock_guard lock(one_at_a_time);
    if (auto entry = cache.find(key, {})) return entry;
    try {
        const auto staged = cache.stage();
        write_files({{staged->folder / "slow.h", "#include <" + language.slow_header + ">\n"}},
                    Existing::replace);
        make_folder((staged->folder / language.slow_header).parent_path());
        if (!runner.run({command, {}, staged->folder}, "", compiler_limits()).succeeded())
            return nullptr;
        return cache.store(key, *staged, {}, {});
    } catch (const UsageError&) {
        return nullptr;  // A disk too full for the header may still have room for the program.
    }
}

}  // namespace cpkit
