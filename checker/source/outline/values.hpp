#pragma once

#include <map>
#include <set>

#include "checker/source/outline/widths.hpp"

namespace cpkit::code {

enum class Sort { unknown, number, truth, text, list, other };

/// A guess at what sort of value each variable and expression holds, from declarations and use.
class Values {
  public:
    explicit Values(const Outline& outline);

    Sort sort_of(const Variable& variable) const;
    Sort sort_of(const std::vector<Expression>& nodes, const Expression& node) const;
    /// How many indexes it is declared with, or else seen with.
    std::size_t dimensions(const Variable& variable) const;
    /// The first word of its type, such as "queue", through the source's own names for types.
    std::string_view family_of(const Variable& variable) const;
    /// How often a name occurs.
    int uses(std::string_view name) const;
    const Widths& widths() const { return widths_; }

  private:
    Sort sort_in_python(const Variable& variable) const;
    Sort sort_of_element(const std::vector<Expression>& nodes, const Expression& node) const;

    Sort sort_of_contents(const Variable& variable) const;

    const Outline& outline_;
    Widths widths_;
    std::map<std::string_view, int> uses_;
    std::map<std::string_view, std::size_t> indexes_;
    std::set<std::string_view> with_members_;
};

/// Whether the statement prints, or reads the input, going by the names in its head.
bool prints(const Outline& outline, const Statement& statement);
bool reads_input(const Outline& outline, const Statement& statement);

/// Whether it is in a class other than the main one, or in a reader of raw input. Such code is
/// mostly copied from program to program, and has long been right.
bool is_borrowed(const Outline& outline, std::size_t statement);

/// Whether it only reads the input, repeats a program for each case, or is a macro that shortens a
/// loop: what a student writes the same way every time.
bool is_boilerplate(const Outline& outline, const Statement& statement);

}  // namespace cpkit::code
