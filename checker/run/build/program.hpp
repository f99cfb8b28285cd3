#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "checker/run/build/cache.hpp"
#include "checker/run/build/language.hpp"
#include "checker/run/runner.hpp"

namespace cpkit {

inline constexpr std::size_t largest_source = 16 * mebibyte;

/// A source's bytes as UTF-8, with no lone CR, and without the end mark that DOS editors add.
std::string source_text(std::string bytes);

struct CompileError {
    std::string first_errors;
    Message advice{};
    int line = 0;                ///< One to look at, where the errors do not name it.
    Message line_advice{};       ///< On characters that only look like ASCII.
    std::string whole_output{};  ///< It names the source as the cache does.

    /// All the advice, with the line if there is one.
    Message hint() const;
    /// The first error alone, for a message of one line.
    Message first_line() const;
};

struct Program;

/// How a solution gets its input and gives its output, where that is not by the standard streams.
struct Talk {
    FileIo files{};
    std::shared_ptr<const Program> interactor{};
    bool follows_icpc = false;  ///< The interactor does, and not testlib.

    bool is_by_streams() const { return !interactor && !files.is_used(); }
};

/// Someone's solution, ready to run unless it has a compile error.
struct Program {
    Message label;  ///< As the user named it.
    fs::path file;
    Language language;          ///< For a ready executable, only the defaults.
    std::string source;         ///< UTF-8. Empty for a ready executable.
    bool sanitized = false;     ///< It is the kit's own build for --sanitize.
    bool instrumented = false;  ///< It has sanitizers: that build, or one with the user's flags.
    std::optional<CompileError> compile_error;
    std::string compiler_warnings;
    std::string standard;  ///< Empty unless it needed another than the first that was tried.
    Messages notes;        ///< What the kit decided that the user should know.

    std::vector<std::string> arguments;    ///< {memory} and {stack} are still to be filled in.
    std::vector<std::string> environment;  ///< Beyond its language's.
    fs::path working_folder;               ///< Empty unless it needs the files beside it.
    std::string built_source_name;         ///< What the source is called in the cache.
    std::shared_ptr<CacheEntry> build;
    std::optional<Confinement> confinement;
    Talk talk;

    /// Whether a fork server can stand in for it. Files and an interactor are laid out only for a
    /// new process.
    bool can_be_served() const { return !language.serve.empty() && talk.is_by_streams(); }
    bool can_be_covered() const {
        return !language.serve_coverage.empty() && talk.is_by_streams() && !instrumented;
    }
    Command command(int memory_mib) const;

    /// A compiler's or runtime's message, with the user's file name in place of the cache's.
    std::string with_own_name(std::string_view message) const;
};

}  // namespace cpkit
