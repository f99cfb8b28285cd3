#include "checker/report/html_page.hpp"

#include <fmt/core.h>

#include "checker/base/hash.hpp"
#include "checker/base/places.hpp"
#include "checker/base/text.hpp"
#include "checker/report/html_document.hpp"

namespace cpkit {
namespace {

std::string site_file(const char* name) { return read_file(data_folder() / "site" / name); }

std::string seal_of(std::string_view html) { return "<!-- cpkit " + content_hash(html) + " -->\n"; }

bool is_sealed(std::string_view file) {
    const std::size_t length = seal_of("").size();
    return file.size() > length && file.ends_with(seal_of(file.substr(0, file.size() - length)));
}

}  // namespace

std::string to_html(const Page& page) {
    std::string script;
    for (const char* name :
         {"dom.js", "search.js", "board.js", "code.js", "player.js", "chart.js", "film.js"}) {
        script += site_file(name);
    }
    for (const fs::path& file : page.scripts) script += read_file(file);
    script += site_file("page.js");

    const std::string html = fmt::format(
        fmt::runtime(site_file("page.html")), fmt::arg("title", escape_html(page.title)),
        fmt::arg("style", site_file("page.css") + site_file("figures.css")),
        fmt::arg("body", page.body),
        // Without "<", no text in the data can end its script element.
        fmt::arg("data", replace_all(page.data.dump(), "<", "\\u003c")),
        fmt::arg("highlighter", read_file(data_folder() / "highlighter.js")),
        fmt::arg("script", script));
    return html + seal_of(html);
}

void write_pages(const std::vector<FileToWrite>& pages, Existing existing) {
    write_files(pages, existing, is_sealed);
}

}  // namespace cpkit
