#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// The tree that describes an input. It is a plain value, whether inferred or written by hand.
namespace cpkit::format {

/// A number in the input: one word of a line, as last read. It is in scope from its own line to
/// the end of the body that holds that line.
struct Variable {
    std::size_t line = 0;  ///< A `Line::id`.
    std::size_t word = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>.
    friend auto operator<=>(const Variable&, const Variable&) = default;
};

/// scale * variable + offset.
struct Count {
    Variable variable;
    int scale = 1;
    int offset = 0;
};

/// Of a list of words, or of a word's letters.
struct Length {
    enum class Kind {
        fixed,    ///< Constant, or decided by something that is not understood.
        counted,  ///< Stated by `count`.
        shared,   ///< Not stated, but the same in every turn of a repetition.
        free,
    };
    Kind kind = Kind::fixed;
    Count count{};
};

/// The words that have one meaning, such as "the second number of each edge".
struct Field {
    enum class Kind { integer, text, other };
    Kind kind = Kind::other;
    std::vector<std::string> examples{};  ///< Words that it may hold, the shortest first.
    bool frozen = false;                  ///< Changing it might break the format.

    // For integers.
    std::int64_t least = 0;
    std::int64_t most = 0;
    bool is_count = false;  ///< It changes only with the things that it counts.
    /// Its values are positions among that many things, numbered from `first_label`.
    std::optional<Variable> bound{};
    int first_label = 1;

    // For text.
    Length length{};
    std::string alphabet{};  ///< The plainest first.
};

struct List {
    Field item;
    Length length;
};

/// Words with a field each, then perhaps a list or one of several forms.
struct Line {
    std::size_t id = 0;  ///< Small, and unique in the format.
    std::vector<Field> fields{};
    std::optional<List> list{};
    /// If there are any, the line's one field is a tag, which picks the fields that follow it.
    std::map<std::string, std::vector<Field>> forms{};

    bool is_tagged() const { return !forms.empty(); }
    bool in_list(std::size_t word) const { return list && word >= fields.size(); }
};

struct Repetition;
using Node = std::variant<Line, Repetition>;

struct Repetition {
    std::vector<Node> body;
    /// Its scale is 1. Without one, the body starts with a line, and repeats until `closing_lines`
    /// are left.
    std::optional<Count> count{};
    std::size_t closing_lines = 0;
    bool fixed = false;  ///< It has no count, yet may not lose a turn.

    /// Null unless the body is one line.
    const Line* only_line() const {
        return body.size() == 1 ? std::get_if<Line>(&body.front()) : nullptr;
    }
};

struct Format {
    std::vector<Node> nodes;
    bool keeps_spaces = false;  ///< A line that is not all numbers is one word, as in a picture.
};

}  // namespace cpkit::format
