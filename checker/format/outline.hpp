#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// How an input's lines are grouped, and which numbers count the groups.
namespace cpkit::format {

using Words = std::vector<std::string>;
using Lines = std::vector<Words>;

/// Whether it has a digit, and nothing but spaces and what numbers are written with.
bool is_all_numbers(std::string_view text);

/// With `keep_spaces`, a line that is not all numbers is one word.
Lines split_input(std::string_view input, bool keep_spaces);
/// Whether spaces are part of the data, as in a picture.
bool has_telling_spaces(std::string_view input);

/// Only as programs print one, so that "007" stays a string.
std::optional<std::int64_t> as_integer(std::string_view word);

/// A number in the input: one word of the line that a part last matched.
struct Variable {
    std::size_t part = 0;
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

/// One line, or with a body, a repetition.
struct Part {
    std::size_t id = 0;
    std::vector<Part> body{};
    std::optional<Count> count{};  ///< Without one it repeats until `closing_lines` are left.
    std::size_t closing_lines = 0;

    bool repeats() const { return !body.empty(); }
};

using Outline = std::vector<Part>;

inline constexpr std::size_t most_parts = 12;
/// The line that each part last matched.
using Latest = std::array<std::uint32_t, most_parts>;

std::optional<std::int64_t> value_of(Variable variable, const Lines& lines, const Latest& latest);

/// An input cut up by an outline.
struct Match {
    /// One use of a repetition.
    struct Block {
        std::size_t part;
        std::optional<Count> count;
        Latest latest;
        int depth;
        bool of_single_lines;
        std::vector<std::size_t> starts{};  ///< The first line of each turn, then the end.
    };
    struct Line {
        std::size_t part;
        std::optional<std::size_t> block;  ///< The innermost.
        Latest latest;
    };

    std::vector<Line> lines;
    std::vector<Block> blocks;
};

std::optional<Match> match(const Outline& outline, const Lines& lines);

/// The outlines of exactly `parts` parts that fit every sample, as far as a bounded search finds
/// them. If `open_ended`, those whose last repetition has no count; otherwise the others.
std::vector<Outline> find_outlines(const std::vector<Lines>& samples, std::size_t parts,
                                   bool open_ended);

}  // namespace cpkit::format
