#include "checker/report/annotated_source.hpp"

#include <fmt/format.h>

#include "checker/base/text.hpp"
#include "checker/report/html_document.hpp"

namespace cpkit {
namespace {

struct Passage {
    std::vector<std::string> note;
    std::string code;
};

std::vector<Passage> passages_of(std::string_view source, std::string_view comment_mark) {
    std::vector<Passage> passages(1);
    for (const std::string_view line : split_lines(source)) {
        if (!trim(line).starts_with(comment_mark)) {
            passages.back().code.append(line).push_back('\n');
            continue;
        }
        if (!passages.back().code.empty()) passages.emplace_back();
        passages.back().note.emplace_back(trim(trim(line).substr(comment_mark.size())));
    }
    return passages;
}

/// A line that opens with a label, such as "Idea:", after a finished sentence starts a paragraph.
std::string header_html(const std::vector<std::string>& lines) {
    constexpr std::size_t longest_label = 32;
    std::string html = "<p>";
    bool sentence_ended = false;
    for (const std::string_view line : lines) {
        const std::size_t colon = line.find(": ");
        if (sentence_ended && colon < longest_label) {
            html += fmt::format("</p><p><b>{}</b>{} ", escape_html(line.substr(0, colon + 1)),
                                escape_html(line.substr(colon + 1)));
        } else {
            html += escape_html(line) + " ";
        }
        sentence_ended = line.empty() || line.ends_with('.');
    }
    return html + "</p>";
}

std::string code_html(std::string_view code, std::string_view language) {
    return fmt::format(R"(<code data-code="{}">{}</code>)", escape_html(language),
                       escape_html(code));
}

}  // namespace

std::string annotated_source_html(std::string_view source, std::string_view language) {
    std::vector<Passage> passages = passages_of(source, language == "python" ? "#" : "//");
    std::string html = header_html(passages.front().note) + R"(<div class="annotated">)";
    passages.front() = {{}, std::string(trim(passages.front().code)) + "\n\n"};
    for (const auto& [note, code] : passages) {
        html += note.empty() ? "<div>"
                             : R"(<div class="noted"><p>)" + escape_html(join(note, " ")) + "</p>";
        html += "<pre>" + code_html(code, language) + "</pre></div>\n";
    }
    return html + "</div>";
}

std::string numbered_source_html(std::string_view source, const std::vector<Suspect>& suspects) {
    std::string html = R"(<pre class="wide source" tabindex="0">)";
    const std::string plain = replace_all(replace_all(source, "\r\n", "\n"), "\r", "\n");
    int number = 0;
    for (const std::string_view line : split_lines(plain)) {
        const auto suspect = std::ranges::find(suspects, ++number, &Suspect::line);
        html += suspect == suspects.end()
                    ? fmt::format("<span>{}</span>\n", escape_html(line))
                    : fmt::format("<mark data-note=\"suspect {}\">{}</mark>\n",
                                  suspect - suspects.begin() + 1, escape_html(line));
    }
    return html + "</pre>";
}

}  // namespace cpkit
