#include "checker/report/markdown.hpp"

#include "checker/base/markdown.hpp"
#include "checker/base/text.hpp"
#include "checker/report/html_document.hpp"

namespace cpkit {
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
        html += render_markdown(prose) + figure_html(trim(line));
        prose.clear();
    }
    return html + render_markdown(prose);
}

std::string figure_html(std::string_view name_and_words) {
    return R"(<div class="figure" data-figure=")" + escape_html(name_and_words) + "\"></div>\n";
}

}  // namespace cpkit
