#include "checker/run/build/traceback.hpp"

#include <algorithm>

#include "checker/base/text.hpp"

namespace cpkit {
namespace {

constexpr std::string_view python_traceback = "Traceback (most recent call last)";
constexpr std::string_view java_traceback = "Exception in thread \"";

/// The line that `text` gives for `file`, as in main.cpp:5 or main.py", line 5; else 0.
std::int64_t line_named(std::string_view text, const std::string& file) {
    for (const std::string& mark : {file + ":", file + "\", line "}) {
        const std::size_t at = text.find(mark);
        if (at == std::string_view::npos || (at > 0 && !contains(" /(\"", text.substr(at - 1, 1))))
            continue;
        text.remove_prefix(at + mark.size());
        return parse_integer(text.substr(0, text.find_first_not_of("0123456789"))).value_or(0);
    }
    return 0;
}

}  // namespace

std::vector<SourceLine> own_frames(const Program& program, std::string_view errors) {
    // Python prints the exception that it died of last, and its frames outermost first.
    const std::size_t traceback = errors.rfind(python_traceback);
    if (traceback != std::string_view::npos) errors.remove_prefix(traceback);

    const std::vector<std::string_view> source = split_lines(program.source);
    std::vector<SourceLine> frames;
    for (const std::string_view line : split_lines(errors)) {
        const std::int64_t number = line_named(line, program.built_source_name);
        if (number < 1 || number > std::ssize(source)) continue;
        frames.push_back({static_cast<int>(number),
                          std::string(trim(source[static_cast<std::size_t>(number - 1)]))});
    }
    if (traceback != std::string_view::npos) std::reverse(frames.begin(), frames.end());
    return frames;
}

bool died_of_exception(const RunResult& run) {
    return contains(run.errors, python_traceback) || contains(run.errors, java_traceback);
}

std::string uncaught_exception(const RunResult& run) {
    std::string_view rest = run.errors;
    if (const std::size_t at = rest.rfind(python_traceback); at != std::string_view::npos) {
        rest.remove_prefix(at);
        take_line(rest);
        while (rest.starts_with(' ')) take_line(rest);
    } else if (const std::size_t thread = rest.find(java_traceback);
               thread != std::string_view::npos) {
        rest.remove_prefix(
            std::min(rest.find("\" ", thread + java_traceback.size()), rest.size() - 2) + 2);
    } else {
        return "";
    }
    const std::string_view name = rest.substr(0, rest.find_first_of(": \n"));
    return std::string(name.substr(name.rfind('.') + 1));
}

}  // namespace cpkit
