#pragma once

#include "checker/source/edits/edit.hpp"
#include "checker/source/outline/expression.hpp"

namespace cpkit {

/// A part of a C or C++ statement, or a gap between two, where expressions could be built from the
/// values in scope.
struct Site {
    struct Term {
        std::string text;
        std::string check{};  ///< Code that says whether an element is there.
        bool is_character = false;
        bool is_near = false;  ///< The site's own statement has it, or has a variable of it.
        bool can_be_set = false;
        bool is_changed = false;  ///< The program sets it again, so an edit may change it too.
    };

    /// A piece of the site, or several alike, for which a new expression may stand.
    struct Hole {
        enum class Kind {
            truth,
            guard,    ///< A condition that is not there, and so is always false or always true.
            operand,  ///< Of arithmetic.
            number,   ///< An index, an argument, or a side of a comparison.
            result,   ///< All that is stored, returned or printed.
            setting,  ///< What a statement that is not there gives a variable: its own value.
        };
        struct Place {
            Splice splice;                                 ///< With {} for the new expression.
            code::Binding least = code::Binding::keyword;  ///< A looser one needs brackets.
        };

        Kind kind;
        std::uint64_t pieces;  ///< A bit for each.
        std::vector<Place> places;
        int line;
        std::string own{};
        code::Binding binding = code::Binding::atom;
        bool is_character = false;
        bool is_literal = false;
        bool is_bound = false;  ///< Of a loop, or of a list's size.
        double weight = 1;
    };

    /// It changes nothing that the program does, until the edit server is given pieces to tell of
    /// or to work out.
    Edit probe{};
    std::vector<Term> terms{};
    std::vector<Hole> holes{};
};

/// Those of the statements that `wanted` accepts, in the order of the source.
std::vector<Site> sites_of(const code::Outline& outline, const EditHints& hints,
                           const std::function<bool(std::size_t statement)>& wanted);

namespace code {

class Editor;

/// The values that are known at a token of the editor's statement, the likeliest first.
std::vector<Site::Term> terms_at(const Editor& editor, std::size_t token, std::size_t most);

}  // namespace code
}  // namespace cpkit
