#pragma once

#include <string>
#include <vector>

namespace cpkit {

struct ZipEntry {
    std::string path;
    std::string content;
    bool executable = false;
};

/// The same entries always give the same bytes.
std::string make_zip(const std::vector<ZipEntry>& entries);

}  // namespace cpkit
