#pragma once

#include "checker/package/zip.hpp"
#include "checker/problem/manifest.hpp"

/// A problem's validator and checker, as other judges must be given them.
namespace cpkit {

/// How a judge calls a program.
enum class Style { icpc, testlib, hustoj };

/// One source file that needs no other.
struct JudgeProgram {
    std::string extension;  ///< With its dot, and ".cpp" for any C++.
    std::string source;
    Style style;
};

/// The kit's own come in the style wanted. An outside problem's keep theirs. Nothing if the problem
/// has no validator.
std::optional<JudgeProgram> validator_of(const Manifest& manifest, Style wanted);
JudgeProgram checker_of(const Manifest& manifest, Style wanted);

/// Whether the ICPC format's default validator is its checker.
bool compares_tokens(const Manifest& manifest);

/// The files of a program's folder in an ICPC package: one in another style gets scripts that
/// translate. `name` is "validator" or "checker".
std::vector<ZipEntry> as_icpc_program(const std::string& name, const JudgeProgram& program);

/// The files that make a checker of another style HUSTOJ's `spj`.
std::vector<ZipEntry> as_hustoj_script(const JudgeProgram& checker);

}  // namespace cpkit
