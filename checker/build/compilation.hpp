#pragma once

#include <optional>
#include <string>

#include "checker/build/program.hpp"
#include "checker/build/toolchain.hpp"

namespace cpkit {

/// The source is now UTF-8, so a Python coding line that says otherwise must stop saying so.
std::string without_coding_line(std::string source);

/// What a compilation found out, kept in the cache beside what it built.
struct BuildFacts {
    std::string source_name;
    std::string main_class;
    std::string standard_note;
    std::string warnings;

    void save(const fs::path& folder) const;
    static BuildFacts load(const fs::path& folder);
};

struct Compilation {
    BuildFacts facts;
    std::optional<CompileError> error;
};

/// Compiles the program's source in `folder`, under the first of `standards` that takes it.
Compilation compile_in(const fs::path& folder, const Program& program,
                       const std::vector<std::string>& standards, Placeholders placeholders,
                       const std::optional<Confinement>& confinement, Runner& runner);

}  // namespace cpkit
