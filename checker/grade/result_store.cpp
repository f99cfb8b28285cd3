#include "checker/grade/result_store.hpp"

#include <fmt/format.h>

#include "checker/base/hash.hpp"

namespace cpkit {
namespace {

std::string hash_of_program(const fs::path& path) {
    std::vector<std::string> parts{try_read_file(path).value_or("")};
    for (const fs::path& inner : list_folder(path)) parts.push_back(hash_of_program(inner));
    return hash_of_parts(parts);
}

/// A result is named for how its language is run, and a new kit does not regrade. So where the kit
/// has since improved a key and the user has not set it, its value in format 1 stands for it.
std::string setting_of(const Language& language, const std::string& key,
                       const std::vector<std::string>& value) {
    constexpr std::string_view gcc =
        "{tool} -O2 -DONLINE_JUDGE -std={std} -fmax-errors=20 -MMD -MF headers.d -iquote {folder} "
        "{source} -o program -lm {flags}";
    static const std::map<std::string, std::string_view> in_format_1{
        {"cpp compile", gcc},
        {"cpp standards", "gnu++17 gnu++14 gnu++98 gnu++20"},
        {"c compile", gcc},
        {"python compile", "{tool} -m py_compile {source}"},
        {"python environment", "PYTHONHASHSEED=0"},
        {"java compile",
         "{tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Xmx1g -encoding UTF-8 -d classes "
         "{flags} {source}"},
        {"java run",
         "{tool_folder}/java -Xmx{memory}m -Xss{stack}m -XX:+UseSerialGC -XX:-UsePerfData "
         "-DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -cp {build}/classes {main_class}"}};
    const auto first = in_format_1.find(language.id + " " + key);
    if (first == in_format_1.end() || language.own_keys.contains(key)) return join(value, "\n");
    return replace_all(first->second, " ", "\n");
}

/// Of all that decides a verdict or a diagnosis, and nothing that differs between machines.
std::string hash_of_exam(const Exam& exam) {
    const Manifest& manifest = exam.problem.manifest();
    const Programs& programs = manifest.programs;
    const Limits& limits = exam.limits;
    std::vector<std::string> parts{
        manifest.id, exam.build.standard, join(exam.build.flags, "\n"),
        join(programs.checker_flags, "\n"),
        fmt::format("{} {} {} {} {}", exam.time_is_derived ? 0 : limits.seconds, limits.memory_mib,
                    limits.output_mib, limits.language_allowance, exam.confined())};
    for (const Test& test : exam.tests) {
        parts.insert(parts.end(), {test.name, content_hash(test.input), content_hash(test.answer)});
    }
    for (const PlannedTest& test : manifest.tests) {
        parts.insert(parts.end(), test.flags.checker.begin(), test.flags.checker.end());
    }
    const Talk& talk = exam.build.talk;
    if (talk.files.is_used()) parts.insert(parts.end(), {talk.files.input, talk.files.output});
    if (talk.interactor)
        parts.insert(parts.end(), {hash_of_program(talk.interactor->file),
                                   talk.follows_icpc ? "icpc" : "testlib"});
    // With a bare folder of tests, these decide how far the feedback can go.
    if (manifest.id.empty())
        parts.insert(parts.end(),
                     {hash_of_program(programs.reference), programs.spec ? programs.spec->text : "",
                      std::string(name_of(programs.convention_of_checkers()))});
    for (const fs::path& checker : programs.checkers) parts.push_back(hash_of_program(checker));
    for (const KnownSolution& solution : manifest.solutions) {
        if (!manifest.solutions_model_mistakes || solution.mistake.empty()) continue;
        parts.insert(parts.end(), {solution.mistake, hash_of_program(solution.file)});
    }
    return hash_of_parts(parts);
}

}  // namespace

ResultStore::ResultStore(fs::path folder, const Exam& exam)
    : folder_(std::move(folder)),
      exam_hash_(hash_of_exam(exam)),
      test_count_(exam.tests.size()),
      needs_every_test_(exam.counts_points) {}

fs::path ResultStore::file_of(const Submission& submission) const {
    const Language& language = *submission.language;
    std::vector<std::string> parts{exam_hash_,
                                   submission.path,
                                   setting_of(language, "compile", language.compile),
                                   setting_of(language, "run", language.run),
                                   setting_of(language, "standards", language.standards),
                                   setting_of(language, "environment", language.environment),
                                   fmt::format("{}", language.time_factor)};
    for (const SourceFile& file : submission.files)
        parts.insert(parts.end(), {file.name, file.text});
    return folder_ / (hash_of_parts(parts) + ".json");
}

std::optional<Mark> ResultStore::find(const Submission& submission) const {
    try {
        Mark mark = read_mark(Json::parse(read_file(file_of(submission))));
        const bool was_cut_short = mark.tests.size() < test_count_ && !mark.compile_error;
        if (mark.tests.size() <= test_count_ && !(was_cut_short && needs_every_test_)) return mark;
    } catch (const std::exception&) {
        // It is judged again, and the file is replaced.
    }
    return std::nullopt;
}

Mark ResultStore::record(const Submission& submission, const Mark& mark) const {
    const std::string text = mark_json(mark).set("path", submission.path).dump();
    write_files({{file_of(submission), text}}, Existing::replace);
    return read_mark(Json::parse(text));
}

}  // namespace cpkit
