#pragma once

#include <string>
#include <vector>

#include "checker/base/files.hpp"
#include "checker/base/json.hpp"

namespace cpkit {

struct Page {
    std::string title;
    std::string body;                 ///< HTML.
    Json data = Json::Object{};       ///< PageData, in site/types.d.ts.
    std::vector<fs::path> scripts{};  ///< Beyond those that every page has.
    bool still =
        false;  ///< A page of grades: it has no script, since the scripts hold a right search.
};

/// One file that needs no other, and is forbidden to use the network.
std::string to_html(const Page& page);

/// Whether the kit wrote this page, and nobody has edited it since.
bool is_sealed(std::string_view file);

/// Like write_files, but a sealed page is not in the way.
void write_pages(const std::vector<FileToWrite>& pages, Existing existing);

}  // namespace cpkit
