#pragma once

#include <string>
#include <string_view>

#include "checker/explain/search/suspects.hpp"

namespace cpkit {

/// A teaching solution: its opening comment as prose, then its code with each later comment beside
/// the lines that follow it. `language` is an id in the language table.
std::string annotated_source_html(std::string_view source, std::string_view language);

/// Anyone's source as it stands, with line numbers, and with the suspect lines marked.
std::string numbered_source_html(std::string_view source, const std::vector<Suspect>& suspects);

}  // namespace cpkit
