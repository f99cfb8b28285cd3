#include "checker/base/unicode.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>

namespace cpkit {
namespace {

using namespace std::string_view_literals;

bool within(char32_t c, char32_t first, char32_t last) { return first <= c && c <= last; }

/// Includes the marks that reorder text, with which output could disguise itself.
bool is_invisible(char32_t c) {
    return within(c, 0x200B, 0x200F) || within(c, 0x2028, 0x202E) || within(c, 0x2060, 0x2069) ||
           within(c, 0x80, 0xA0) || c == 0xFEFF;
}

int width_of(char32_t c) {
    if (within(c, 0x300, 0x36F)) return 0;
    const bool wide = within(c, 0x1100, 0x115F) || within(c, 0x2E80, 0xA4CF) ||
                      within(c, 0xAC00, 0xD7A3) || within(c, 0xF900, 0xFAFF) ||
                      within(c, 0xFF00, 0xFF60) || within(c, 0x1F300, 0x3FFFD);
    return wide ? 2 : 1;
}

std::optional<std::string> convert_to_utf8(std::string& bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::optional<std::string> text{std::in_place};
    char* in = bytes.data();
    std::size_t in_left = bytes.size();
    while (text && in_left > 0) {
        std::array<char, 4096> chunk{};
        char* out = chunk.data();
        std::size_t out_left = chunk.size();
        if (iconv(converter, &in, &in_left, &out, &out_left) == SIZE_MAX && errno != E2BIG) {
            text.reset();
        } else {
            text->append(chunk.data(), out);
        }
    }
    iconv_close(converter);
    return text;
}

/// Judged by the byte order mark, or without one by the zero bytes that ASCII gets in UTF-16.
const char* wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    std::array<std::size_t, 2> zeros{};
    const std::string_view start = bytes.substr(0, 256);
    for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == '\0' ? 1U : 0U;
    if (std::max(zeros[0], zeros[1]) <= start.size() / 4) return nullptr;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/// The alphabet that has this letter, or -1. Greek is left out: few of its words can be mistaken
/// for GBK, and common Chinese names are mistaken for it.
int alphabet_of(char32_t c) {
    if (within(c, 0xC0, 0x17F) || within(c, 0x1A0, 0x1B0) || within(c, 0x300, 0x32F)) return 0;
    const bool is_letter =
        within(c, 0x400, 0x45F) || within(c, 0x561, 0x57F) || within(c, 0x5D0, 0x67F);
    return is_letter ? static_cast<int>(c >> 7U) : -1;
}

/// Whether valid UTF-8 is also all common GBK characters, and as UTF-8 is no word of one alphabet.
bool is_gbk_in_disguise(std::string_view text) {
    bool mixed = false;
    for (char32_t before = 0; !text.empty();) {
        const char32_t c = take_character(text);
        if (c >= 0x80 && (c >= 0x800 || (c & 0x3FU) < 0x21)) return false;
        if (c >= 0x80 && before >= 0x80)
            mixed = mixed || alphabet_of(c) < 0 || alphabet_of(c) != alphabet_of(before);
        before = c;
    }
    return mixed;
}

std::string decode_part(std::string bytes) {
    if (is_utf8(bytes) && is_gbk_in_disguise(bytes)) {
        if (auto text = convert_to_utf8(bytes, "GBK")) return std::move(*text);
    }
    // Valid UTF-8 keeps any byte order mark, without which a name could become "..".
    return is_utf8(bytes) ? bytes : decode_text(std::move(bytes)).text;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const auto byte = [&](std::size_t i) -> char32_t { return static_cast<std::uint8_t>(text[i]); };
    char32_t c = byte(0);
    std::size_t length = 1;
    if (c >= 0x80) {
        constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
        length = 2U + (c >= 0xE0 ? 1U : 0U) + (c >= 0xF0 ? 1U : 0U);
        bool valid = within(c, 0xC2, 0xF4) && text.size() >= length;
        c &= 0xFFU >> (length + 1);
        for (std::size_t i = 1; valid && i < length; ++i) {
            valid = within(byte(i), 0x80, 0xBF);
            c = c << 6U | (byte(i) & 0x3FU);
        }
        if (!valid || !within(c, least[length], 0x10FFFF) || within(c, 0xD800, 0xDFFF)) {
            c = invalid_character;
            length = 1;
        }
    }
    text.remove_prefix(length);
    return c;
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        if (take_character(bytes) == invalid_character) return false;
    }
    return true;
}

std::string printable(std::string_view bytes) {
    std::string shown;
    while (!bytes.empty()) {
        const std::string_view before = bytes;
        const char32_t c = take_character(bytes);
        if (c < ' ' || c == 0x7F || c == invalid_character) {
            shown += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(before[0]));
        } else if (is_invisible(c)) {
            shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(c));
        } else {
            shown += before.substr(0, before.size() - bytes.size());
        }
    }
    return shown;
}

std::string excerpt(std::string_view bytes, int width) {
    const std::string shown = printable(bytes.substr(0, 8 * static_cast<std::size_t>(width)));
    const std::string_view start = clip(shown, width);
    return fmt::format("\"{}{}\"", start, start.size() < shown.size() ? "..." : "");
}

int display_width(std::string_view text) {
    int width = 0;
    while (!text.empty()) width += width_of(take_character(text));
    return width;
}

std::string_view clip(std::string_view text, int width) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t used = text.size() - rest.size();
        width -= width_of(take_character(rest));
        if (width < 0) return text.substr(0, used);
    }
    return text;
}

std::string decode_name(std::string_view bytes) {
    // Part by part, so that a folder has the same name in every path.
    std::string path;
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::string_view part = rest.substr(0, std::min(rest.find('/'), rest.size() - 1) + 1);
        path += decode_part(std::string(part));
        rest.remove_prefix(part.size());
    }
    return path;
}

DecodedText decode_text(std::string bytes) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    const char* const wide = wide_encoding(bytes);
    if (wide == nullptr && bytes.starts_with(mark)) {
        bytes.erase(0, mark.size());
        return {std::move(bytes), "UTF-8 with a byte order mark"};
    }
    if (wide == nullptr && is_utf8(bytes)) return {std::move(bytes), {}};
    for (const char* encoding : {wide, "GBK", "ISO-8859-1"}) {
        if (encoding == nullptr) continue;
        if (auto text = convert_to_utf8(bytes, encoding)) {
            if (text->starts_with(mark)) text->erase(0, mark.size());
            return {std::move(*text), encoding};
        }
    }
    return {std::move(bytes), {}};
}

}  // namespace cpkit
