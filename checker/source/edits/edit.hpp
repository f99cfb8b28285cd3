#pragma once

#include <functional>
#include <optional>

#include "checker/source/edits/subjects.hpp"
#include "checker/source/outline/outline.hpp"

/// The small changes that real fixes make to a source. `explain` tries them on a wrong program, and
/// `verify --mutants` makes the plainest of them to a right one.
namespace cpkit {

/// Puts `text` in place of some bytes of the source.
struct Splice {
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string text{};
    bool is_new_statement = false;
};

struct Edit {
    std::vector<Splice> splices;  ///< In order, and apart.
    int line = 0;
    /// The edit can change only a run that reaches this statement; `none` where any run may change.
    std::size_t statement = code::none;
    /// How often a real fix is just this, where < to <= has 1.
    double weight = 0;
    const Message* subject = &subjects::unnamed;
    Message plain_change{};  ///< Such as "< to <=", for an edit that serves as a mutant.
    bool adds_work = false;  ///< The program may rightly take many times as long.
    /// The same effect from inside one expression, for an edit that spans several statements.
    std::vector<Splice> stand_in{};
    bool widens_a_declaration = false;
};

/// What failures suggest. All of it may be empty.
struct EditHints {
    // Of one failing run.
    std::string input{};
    std::string expected{};
    std::string printed{};
    std::vector<std::string> answer_words{};  ///< Common in right answers.
    std::vector<std::int64_t> limits{};       ///< Numbers in the problem's spec.
    bool has_large_values = false;            ///< Large enough to overflow.
    bool is_cpp = false;
    bool may_lack_room = true;  ///< False if no run has been seen to leave an array.
};

/// Each edit once, in the order of the source. Some may not compile. With `wanted`, only those of
/// the statements that it accepts.
std::vector<Edit> edits_of(const code::Outline& outline, const EditHints& hints,
                           const std::function<bool(std::size_t statement)>& wanted = {});

/// Both at once; nothing if they touch each other.
std::optional<Edit> joined(const Edit& first, const Edit& second, double weight);

std::string spliced(std::string_view source, const std::vector<Splice>& splices);

}  // namespace cpkit
