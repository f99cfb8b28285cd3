#pragma once

#include "checker/format/parsed_input.hpp"

namespace cpkit::format {

/// Something that may be true of a field in every input. Those that are, stand in for the
/// constraints that the statement would give.
struct Constraint {
    enum class Kind {
        in_range,
        // Of the numbers in a series.
        rising,
        falling,
        distinct,
        looks_back,  ///< Each is an earlier position than its own, as a tree's parents are.
        // Of two numbers on a line; `other` is the second's field.
        below,
        not_above,
        above,
        not_below,
        unequal,
        // Of an edge list.
        no_repeated_edge,
        connected,
        // Of a text; `other` is a letter.
        exactly_one,
        starts_with,
        ends_with,
        no_leading_zero,
    };

    Kind kind;
    std::size_t field;
    std::size_t other = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>.
    friend auto operator<=>(const Constraint&, const Constraint&) = default;
};

class InferredConstraints {
  public:
    void learn_from(const ParsedInput& sample);

    /// Whether it held in every sample, and often enough not to be chance.
    bool holds(const Constraint& constraint) const;
    /// Whether each of the field's texts has the letter once, as a grid has its start.
    bool is_mark(std::size_t field, char letter) const;
    bool kept_by(const ParsedInput& input) const;

  private:
    struct Record {
        bool broken = false;
        int telling_cases = 0;
    };
    std::map<Constraint, Record> records_;
};

}  // namespace cpkit::format
