#pragma once

#include "checker/format/layout.hpp"

namespace cpkit::format {

struct Spot {
    std::size_t line = 0;
    std::size_t word = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>.
    friend auto operator<=>(const Spot&, const Spot&) = default;
};

struct LetterAt {
    Spot spot;
    std::size_t index;
};

/// Things in a row that can be dropped: a block's turns, a list's words or a word's letters.
struct Run {
    enum class Kind { turns, words, letters };
    Kind kind;
    std::size_t block = 0;
    Spot start{};
    std::int64_t size = 0;
    int scale = 1;
    int offset = 0;
};

/// One quantity, such as an array's n, with everything that must change when it does.
struct Dimension {
    std::optional<Spot> count;  ///< Where it is stated.
    std::int64_t size = 0;
    int depth = 0;
    std::vector<Run> runs{};
    std::vector<Spot> labels{};  ///< Numbers that are positions along it.
};

/// One field's words in one list or block.
struct Series {
    std::size_t field;
    std::optional<std::size_t> block;
    std::vector<Spot> spots{};
};

/// A block whose lines each name two positions along one dimension.
struct EdgeList {
    std::size_t block;
    std::size_t dimension;
    std::size_t first_word;
    std::size_t second_word;
};

/// One input, taken apart by a layout, which must outlive it.
struct ParsedInput {
    const Layout* layout;
    Lines lines;
    Match match;
    std::vector<std::vector<std::size_t>> field_ids{};
    std::vector<Dimension> dimensions{};
    std::vector<Series> series{};
    std::vector<EdgeList> edge_lists{};

    const std::string& word_at(Spot spot) const { return lines[spot.line][spot.word]; }
    std::int64_t number_at(Spot spot) const { return as_integer(word_at(spot)).value_or(0); }
    std::size_t field_id_at(Spot spot) const { return field_ids[spot.line][spot.word]; }
    const Field& field_at(Spot spot) const { return layout->fields[field_id_at(spot)]; }
    /// How many positions there are for a label, whose field must have a bound.
    std::optional<std::int64_t> bound_at(Spot spot) const {
        return value_of(*field_at(spot).bound, lines, match.lines[spot.line].latest);
    }
    /// A label as a position from 0.
    std::int64_t position_at(Spot spot) const {
        return number_at(spot) - field_at(spot).first_label;
    }
};

/// Nothing unless the input has the layout, with every count right.
std::optional<ParsedInput> parse_input(const Layout& layout, std::string_view input);

}  // namespace cpkit::format
