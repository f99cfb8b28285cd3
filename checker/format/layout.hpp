#pragma once

#include <map>
#include <set>
#include <tuple>

#include "checker/format/outline.hpp"

/// What several inputs of one problem have in common, worked out from the inputs alone.
namespace cpkit::format {

/// Of a list of words, or of a word's letters.
struct Length {
    enum class Kind {
        fixed,    ///< Constant, or decided by something that is not understood.
        counted,  ///< Stated by a number.
        shared,   ///< Not stated, but the same on every line of a block.
        free,
    };
    Kind kind = Kind::fixed;
    Count count{};
};

/// One part's lines: `head` words with a meaning each, then perhaps a list.
struct Shape {
    std::size_t head = 0;
    std::optional<Length> list{};
    /// The first word says what the others mean and how many there are, as in a list of queries.
    bool tagged = false;
};

/// The words that have one meaning, such as "the second number of each edge".
struct Field {
    enum class Kind { integer, text, other };
    Kind kind = Kind::other;
    std::vector<std::string> examples;  ///< Some of the words seen, the shortest first.
    bool frozen = false;                ///< Changing it might break the layout.

    // For integers.
    std::int64_t least = 0;
    std::int64_t most = 0;
    bool is_count = false;
    /// Its values are positions among that many things, numbered from `first_label`.
    std::optional<Variable> bound;
    int first_label = 1;

    // For text.
    Length length;
    std::string alphabet;  ///< The plainest first.
};

struct Layout {
    /// A part, a tag, and a word's position; `in_list` for a word of the list.
    using Key = std::tuple<std::size_t, std::string, std::size_t>;
    static constexpr std::size_t in_list = std::string::npos;

    bool keeps_spaces = false;
    Outline outline;
    std::array<Shape, most_parts> shapes{};
    std::set<std::size_t> fixed_repetitions;  ///< Uncounted ones that may not lose a turn.
    std::map<Key, std::size_t> field_ids;
    std::vector<Field> fields;
    int irregularity = 0;  ///< How much the outline leaves unexplained.

    Key key_of(std::size_t part, const Words& line, std::size_t word) const;
};

/// Lower for the letters that make an input easier to read, such as a grid's floor.
int clutter_of(char letter);

/// The simplest layout that explains the samples; nothing if none fits them.
std::optional<Layout> infer_layout(const std::vector<std::string>& samples);

}  // namespace cpkit::format
