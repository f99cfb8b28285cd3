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
};

/// One file that needs no other, and is forbidden to use the network.
std::string to_html(const Page& page);

/// Like write_files, but a page that the kit wrote, and nobody has edited since, is not in the way.
void write_pages(const std::vector<FileToWrite>& pages, Existing existing);

}  // namespace cpkit
