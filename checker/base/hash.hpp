#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace cpkit {

/// XXH3-128 in hex. It tells contents apart; it does not resist forgery.
std::string content_hash(std::string_view bytes);

/// The same of a file's contents, read piece by piece. Empty if the file cannot be read.
std::string file_hash(const std::filesystem::path& path);

}  // namespace cpkit
