#include "checker/report/markdown.hpp"

#include <md4c-html.h>

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/report/html_document.hpp"

namespace cpkit {
namespace {

std::string render(std::string_view markdown) {
    std::string html;
    const auto collect = [](const MD_CHAR* text, MD_SIZE size, void* sink) {
        static_cast<std::string*>(sink)->append(text, size);
    };
    if (md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), collect, &html,
                MD_FLAG_TABLES | MD_FLAG_NOHTML, 0) != 0) {
        throw KitError("cannot render Markdown.");
    }
    return html;
}

}  // namespace

std::string markdown_to_html(std::string_view markdown) {
    constexpr std::string_view opening = "<!-- figure:";
    constexpr std::string_view closing = "-->";
    std::string html;
    std::string prose;
    for (std::string_view line : split_lines(markdown)) {
        if (!line.starts_with(opening) || !trim(line).ends_with(closing)) {
            prose.append(line).push_back('\n');
            continue;
        }
        line = trim(line).substr(opening.size());
        line.remove_suffix(closing.size());
        html += render(prose) + figure_html(trim(line));
        prose.clear();
    }
    return html + render(prose);
}

std::string markdown_title(std::string_view markdown) {
    const std::string_view line = take_line(markdown);
    return std::string(trim(line.substr(line.starts_with('#') ? 1 : 0)));
}

std::string figure_html(std::string_view name_and_words) {
    return R"(<div class="figure" data-figure=")" + escape_html(name_and_words) + "\"></div>\n";
}

}  // namespace cpkit
