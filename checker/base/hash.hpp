#pragma once

#include <string>
#include <string_view>

namespace cpkit {

/// XXH3-128 in hex. It tells contents apart; it does not resist forgery.
std::string content_hash(std::string_view bytes);

}  // namespace cpkit
