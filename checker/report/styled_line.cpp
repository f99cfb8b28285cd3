#include "checker/report/styled_line.hpp"

#include <algorithm>
#include <array>

#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"

namespace cpkit {

StyledLine& StyledLine::add(const Span& span) {
    spans_.push_back({printable(span.text), span.tone});
    width_ += display_width(spans_.back().text);
    return *this;
}

StyledLine& StyledLine::add(const StyledLine& other) {
    spans_.insert(spans_.end(), other.spans_.begin(), other.spans_.end());
    width_ += other.width_;
    return *this;
}

StyledLine& StyledLine::pad_to(int column) {
    return add({std::string(static_cast<std::size_t>(std::max(column - width_, 0)), ' ')});
}

std::string StyledLine::render(bool colour) const {
    constexpr std::array<std::string_view, 6> codes{"", "2", "1", "1;32", "1;31", "36"};
    std::string text;
    for (const Span& span : spans_) {
        if (colour && span.tone != Tone::plain && !trim(span.text).empty()) {
            text.append("\x1b[").append(codes[static_cast<std::size_t>(span.tone)]).append("m");
            text.append(span.text).append("\x1b[0m");
        } else {
            text += span.text;
        }
    }
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

int widest(const StyledLines& lines) {
    int width = 0;
    for (const StyledLine& line : lines) width = std::max(width, line.width());
    return width;
}

StyledLines wrap(const Span& span, int width) {
    StyledLines lines;
    const std::string text = printable(span.text);
    for (std::string_view rest = text; !rest.empty();) {
        std::size_t end = clip(rest, width).size();
        if (end < rest.size()) {
            const std::size_t space = rest.rfind(' ', end);
            end = std::min(space != std::string_view::npos ? space : rest.find(' '), rest.size());
        }
        lines.emplace_back(Span{std::string(rest.substr(0, end)), span.tone});
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return lines;
}

StyledLine clipped(const Span& span, int width) {
    const std::string start = span.text.substr(0, 8 * static_cast<std::size_t>(width));
    std::string text = printable(replace_all(start, "\t", "    "));
    if (display_width(text) > width) text = std::string(clip(text, width - 3)) + "...";
    return StyledLine({text, span.tone});
}

void place_beside(StyledLines& left, const StyledLines& right, int column) {
    left.resize(std::max(left.size(), right.size()));
    for (std::size_t i = 0; i < right.size(); ++i) left[i].pad_to(column).add(right[i]);
}

}  // namespace cpkit
