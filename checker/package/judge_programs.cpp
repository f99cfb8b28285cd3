#include "checker/package/judge_programs.hpp"

#include <fmt/format.h>

#include "checker/base/errors.hpp"
#include "checker/base/places.hpp"
#include "checker/base/text.hpp"
#include "checker/package/parts.hpp"
#include "checker/package/spec_validator.hpp"
#include "checker/run/build/language.hpp"

namespace cpkit {
namespace {

JudgeProgram kit_program(const fs::path& file, Style style, std::string settings = "") {
    if (style != Style::icpc)
        settings += style == Style::testlib ? "#define TESTLIB_STYLE\n" : "#define HUSTOJ_STYLE\n";
    return {".cpp", settings + self_contained_source(file), style};
}

JudgeProgram users_program(const fs::path& file, Convention convention) {
    const std::vector<Language> languages = load_languages();
    const Language* language = language_by_name(languages, file);
    const std::string extension = language != nullptr ? language->extensions.front() : "";
    if (extension != ".cpp" && extension != ".c" && extension != ".py") {
        throw UsageError(
            fmt::format("{} cannot be exported: other judges take one file of C, C++ or Python.",
                        file.string()));
    }
    return {extension, self_contained_source(file),
            convention == Convention::icpc ? Style::icpc : Style::testlib};
}

std::string build_script(const std::string& name, const JudgeProgram& program) {
    std::string start = "#!/bin/sh\ncd \"$(dirname \"$0\")\" || exit 1\n";
    if (program.extension == ".py") return start;
    return start + fmt::format("{} -O2 -o program {}{} -lm\n",
                               program.extension == ".c" ? "cc" : "c++ -std=gnu++17", name,
                               program.extension);
}

/// The shell words that start it, from a script in the same folder.
std::string call_to(const std::string& name, const JudgeProgram& program) {
    return program.extension == ".py" ? fmt::format("python3 \"$(dirname \"$0\")/{}.py\"", name)
                                      : "\"$(dirname \"$0\")/program\"";
}

}  // namespace

std::optional<JudgeProgram> validator_of(const Manifest& manifest, Style wanted) {
    if (!manifest.standalone_validator.empty())
        return kit_program(manifest.standalone_validator, wanted);
    if (const auto& spec = manifest.programs.spec; spec && manifest.programs.validators.empty()) {
        JudgeProgram program =
            kit_program(data_folder() / "standalone" / "spec" / "validator.hpp", wanted);
        program.source += validator_source(*spec);
        return program;
    }
    if (manifest.programs.validators.empty()) return std::nullopt;
    return users_program(manifest.programs.validators.front(), manifest.programs.convention);
}

bool compares_tokens(const Manifest& manifest) {
    return manifest.standalone_checker.empty() && manifest.programs.checkers.empty();
}

JudgeProgram checker_of(const Manifest& manifest, Style wanted) {
    if (compares_tokens(manifest)) {
        return kit_program(data_folder() / "standalone" / "token_checker.cpp", wanted,
                           fmt::format("#define TOKEN_FLAGS \"{}\"\n",
                                       join(manifest.programs.checker_flags, " ")));
    }
    if (!manifest.standalone_checker.empty())
        return kit_program(manifest.standalone_checker, wanted);
    return users_program(manifest.programs.checkers.front(), manifest.programs.convention);
}

std::vector<ZipEntry> as_icpc_program(const std::string& name, const JudgeProgram& program) {
    std::vector<ZipEntry> files{{name + program.extension, program.source}};
    if (program.style == Style::icpc) return files;
    constexpr std::string_view run_validator = "#!/bin/sh\n{} >/dev/null && exit 42\nexit 43\n";
    constexpr std::string_view run_checker = R"(#!/bin/sh
cat >"$3/output"
{} "$1" "$3/output" "$2" >"$3/judgemessage.txt" 2>&1
status=$?
rm "$3/output"
grep -q '^Traceback' "$3/judgemessage.txt" && exit 1
case $status in 0) exit 42 ;; 1 | 2 | 4 | 8) exit 43 ;; esac
exit 1
)";
    files.push_back({"build", build_script(name, program), true});
    files.push_back({"run",
                     fmt::format(fmt::runtime(name == "validator" ? run_validator : run_checker),
                                 call_to(name, program)),
                     true});
    return files;
}

std::vector<ZipEntry> as_hustoj_script(const JudgeProgram& checker) {
    constexpr std::string_view from_testlib = "#!/bin/sh\nexec {} \"$1\" \"$3\" \"$2\"\n";
    constexpr std::string_view from_icpc = R"(#!/bin/sh
feedback=$(mktemp -d)
{} "$1" "$2" "$feedback/" <"$3"
status=$?
rm -r "$feedback"
[ $status = 42 ]
)";
    return {{"checker" + checker.extension, checker.source},
            {"build", build_script("checker", checker), true},
            {"spj",
             fmt::format(fmt::runtime(checker.style == Style::icpc ? from_icpc : from_testlib),
                         call_to("checker", checker)),
             true}};
}

}  // namespace cpkit
