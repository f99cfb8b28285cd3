#include "checker/grade/mark_book.hpp"

#include <fmt/core.h>

#include "checker/base/hash.hpp"

namespace cpkit {
namespace {

std::string hash_of_program(const fs::path& path) {
    std::vector<std::string> parts{try_read_file(path).value_or("")};
    for (const fs::path& inner : list_folder(path)) parts.push_back(hash_of_program(inner));
    return hash_of_parts(parts);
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
    for (const fs::path& checker : programs.checkers) parts.push_back(hash_of_program(checker));
    for (const KnownSolution& solution : manifest.solutions) {
        // An outside problem's wrong solutions are the models of its mistakes.
        if (manifest.kind == Manifest::Kind::built_in || solution.mistake.empty()) continue;
        parts.insert(parts.end(), {solution.mistake, hash_of_program(solution.file)});
    }
    return hash_of_parts(parts);
}

}  // namespace

MarkBook::MarkBook(fs::path folder, const Exam& exam)
    : folder_(std::move(folder)), exam_hash_(hash_of_exam(exam)), test_count_(exam.tests.size()) {}

fs::path MarkBook::file_of(const Submission& submission) const {
    const Language& language = *submission.language;
    std::vector<std::string> parts{exam_hash_,
                                   submission.path,
                                   join(language.compile, "\n"),
                                   join(language.run, "\n"),
                                   join(language.standards, "\n"),
                                   join(language.environment, "\n"),
                                   fmt::format("{}", language.time_factor)};
    for (const SourceFile& file : submission.files)
        parts.insert(parts.end(), {file.name, file.text});
    return folder_ / (hash_of_parts(parts) + ".json");
}

std::optional<Mark> MarkBook::find(const Submission& submission) const {
    try {
        Mark mark = read_mark(Json::parse(read_file(file_of(submission))));
        if (mark.tests.size() <= test_count_) return mark;
    } catch (const std::exception&) {
        // It is judged again, and the file is replaced.
    }
    return std::nullopt;
}

Mark MarkBook::record(const Submission& submission, const Mark& mark) const {
    const std::string text = mark_json(mark).set("path", submission.path).dump();
    write_files({{file_of(submission), text}}, Existing::replace);
    return read_mark(Json::parse(text));
}

}  // namespace cpkit
