#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cpkit {

/// XXH3-128 in hex. It tells contents apart; it does not resist forgery.
std::string content_hash(std::string_view bytes);

/// It changes if text moves from one part to the next.
std::string hash_of_parts(const std::vector<std::string>& parts);

}  // namespace cpkit
