#pragma once

#include <string>
#include <string_view>

#include "checker/problem/document.hpp"

namespace cpkit {

/// Anyone's bytes as HTML text, or as a quoted attribute's value.
std::string escape_html(std::string_view text);

/// The span as one element.
std::string tagged(std::string_view tag, const Span& span);

std::string to_html(const Document& document);

}  // namespace cpkit
