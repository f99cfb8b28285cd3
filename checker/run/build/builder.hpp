#pragma once

#include <functional>
#include <string>
#include <vector>

#include "checker/run/build/compilation.hpp"

namespace cpkit {

enum class Variant {
    plain,          ///< As a judge builds it.
    sanitized,      ///< Only where the language has `sanitize`.
    server,         ///< For a ForkServer; only where the language has `serve`.
    helper,         ///< Quick to start, and able to use the files beside it.
    helper_server,  ///< Both of those.
    edits,          ///< A server that tries edits; only where the language has `serve_edits`.
    coverage,       ///< One that tells what a run did; only where it has `serve_coverage`.
};

enum class Confine {
    nothing,
    /// For the user's own work: only where it can change no verdict. That leaves out compilers,
    /// whose headers may be anywhere, ready executables, and languages with no `reads`.
    runs,
    /// For other people's: the compiler too, which may read only the source's folder.
    everything,
};

struct BuildOptions {
    std::string standard{};  ///< Instead of trying the language's own list.
    std::vector<std::string> flags{};
    Variant variant = Variant::plain;
    std::string other_sources_hash{};  ///< Of any that `flags` names.
    Confine confine = Confine::nothing;
    /// Some of the source's opening headers that other sources share, so worth precompiling.
    std::vector<std::string> shared_headers{};
    Talk talk{};
    std::string language{};  ///< An id, in place of the one that the file's name gives.
};

/// Turns source files and executables into Programs. May be used from many threads at once.
class Builder {
  public:
    /// `on_compile` hears of each file that is not in the cache.
    explicit Builder(std::function<void(const Message& label)> on_compile = {});

    const std::vector<Language>& languages() const { return languages_; }

    /// What those who run its programs on runners of their own should heed.
    const StopToken& stop() const { return stop_; }

    /// A source that does not compile gives a Program with a compile error. A file that is not a
    /// program, or a missing compiler, throws UsageError.
    Program build(Runner& runner, const fs::path& file, const Message& label,
                  const BuildOptions& options = {}) const;

    /// Builds the language and source that `program` already holds.
    Program compile(Runner& runner, Program program, const BuildOptions& options) const;

    /// Another source, or another variant, under the standard that `original` was built with.
    Program rebuild(Runner& runner, const Program& original, std::string source,
                    BuildOptions options) const;

    /// An empty folder, removed with the last reference.
    std::shared_ptr<CacheEntry> temporary_folder() const { return cache_.stage(); }

  private:
    /// Fills in `program.build`, or else its compile error. False if it did neither, since the
    /// error may come of precompiling the source's opening.
    bool compile_anew(Runner& runner, Program& program, CompileJob job, std::string key,
                      const BuildOptions& options, bool may_use_opening) const;

    std::vector<Language> languages_;
    CompileCache cache_;
    StopToken stop_;
    std::function<void(const Message&)> on_compile_;
};

}  // namespace cpkit
