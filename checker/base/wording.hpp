#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "checker/base/files.hpp"
#include "checker/base/text.hpp"

namespace cpkit {

/// What people read the kit in. Programs are written in a Language.
enum class Locale { english, chinese };

/// From "en" or "zh".
std::optional<Locale> parse_locale(std::string_view code);
std::string_view code_of(Locale locale);

/// The folder's wording.zh.yaml, if it has one, joins the kit's own catalogue. Neither is read
/// until something is translated.
void add_wording_of(const fs::path& folder);

/// One of the kit's messages, which it makes in English.
std::string translated(std::string_view english, Locale locale);

inline Bilingual in_both_languages(std::string_view english) {
    return {std::string(english), translated(english, Locale::chinese)};
}

}  // namespace cpkit
