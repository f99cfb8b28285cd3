#include "checker/build/compiler_output.hpp"

#include <algorithm>

#include "checker/base/text.hpp"

namespace cpkit {
namespace {

using namespace std::string_view_literals;

bool reports_error(std::string_view line) {
    return contains(line, "error: ") || contains(line, "undefined reference") ||
           contains(line, "relocation truncated");
}

}  // namespace

std::vector<std::string_view> error_lines(std::string_view output) {
    std::vector<std::string_view> lines = split_lines(output);
    std::erase_if(lines, [](std::string_view line) { return !reports_error(line); });
    return lines;
}

std::string first_errors(std::string_view output) {
    constexpr int most_errors = 3;
    constexpr std::size_t most_lines = 14;
    const bool has_errors = !error_lines(output).empty();
    std::vector<std::string> kept;
    int errors = 0;
    bool keeping = !has_errors;
    for (const std::string_view line : split_lines(output)) {
        if (reports_error(line) && ++errors > most_errors) break;
        // An indented line continues the one above, as a quotation of the source does.
        if (has_errors && !line.starts_with(' ')) {
            keeping = reports_error(line) || contains(line, "did you forget") ||
                      (errors == 0 && contains(line, "required from here"));
        }
        if (keeping && kept.size() < most_lines) kept.emplace_back(line);
    }
    return join(kept, "\n");
}

std::vector<fs::path> listed_headers(std::string_view make_rule) {
    std::vector<std::string> words{""};
    for (std::size_t i = 0; i < make_rule.size(); ++i) {
        const std::string_view two = make_rule.substr(i, 2);
        if (two == "\\ " || two == "\\#" || two == "$$") {
            words.back() += make_rule[++i];
        } else if (two != "\\\n" && two[0] != ' ' && two[0] != '\n') {
            words.back() += two[0];
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    constexpr std::ptrdiff_t target_and_source = 2;
    return {words.begin() + std::min(target_and_source, std::ssize(words)), words.end()};
}

std::string find_main_class(const fs::path& classes, std::string_view preferred) {
    std::vector<fs::path> found;
    std::vector<fs::path> paths = list_folder(classes);
    for (std::size_t next = 0; next < paths.size(); ++next) {
        const fs::path path = paths[next];
        const std::vector<fs::path> inner = list_folder(path);
        paths.insert(paths.end(), inner.begin(), inner.end());
        // A class file spells out its methods' names and types, each after its length.
        const std::string bytes = try_read_file(path).value_or("");
        if (contains(bytes, "\0\4main"sv) && contains(bytes, "([Ljava/lang/String;)V")) {
            found.insert(path.stem() == preferred ? found.begin() : found.end(), path);
        }
    }
    if (found.empty()) return "";
    return replace_all(found.front().lexically_relative(classes).replace_extension().string(), "/",
                       ".");
}

}  // namespace cpkit
