#pragma once

#include <string>
#include <variant>
#include <vector>

#include "problems/common/grid.hpp"

/// A report as data, with no layout. Every string is plain text, and may be anyone's bytes:
/// whatever shows a Document escapes all of it.
namespace cpkit {

/// Emphasis only. What a tone suggests must also stand in the text.
enum class Tone { plain, faint, strong, good, bad, accent };

struct Span {
    std::string text;
    Tone tone = Tone::plain;
};

struct Heading {
    std::string text;
    Tone tone = Tone::strong;
};

struct Paragraph {
    std::string text;
    Tone tone = Tone::plain;
};

/// A grid of short labels, with a route drawn between its cells.
struct Picture {
    std::string title;
    Size size;
    std::vector<Span> cells;  ///< Row by row.
    std::vector<Cell> route{};
    std::string caption{};

    Span& operator[](Cell cell) { return cells[size.index_of(cell)]; }
};

/// Shown side by side where they fit.
struct Pictures {
    std::vector<Picture> items;
};

struct Table {
    std::vector<std::string> header;  ///< May be empty.
    std::vector<std::vector<Span>> rows{};
};

/// Lines whose spacing matters, such as source code or a program's output.
struct Listing {
    std::string title;
    std::vector<Span> lines{};
};

/// Things to copy, such as commands and paths, each after a label. Never wrapped or cut.
struct Pointers {
    struct Item {
        std::string label;
        std::string text;
    };
    std::vector<Item> items;
};

using Block = std::variant<Heading, Paragraph, Pictures, Table, Listing, Pointers>;
using Document = std::vector<Block>;

inline void append(Document& document, const Document& more) {
    document.insert(document.end(), more.begin(), more.end());
}

}  // namespace cpkit
