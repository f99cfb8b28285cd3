#pragma once

#include <string>
#include <string_view>

#include "checker/problem/document.hpp"

namespace cpkit {

/// Anyone's bytes as HTML text, or as a quoted attribute's value.
std::string escape_html(std::string_view text);

std::string to_html(const Document& document);

}  // namespace cpkit
