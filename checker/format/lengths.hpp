#pragma once

#include "checker/format/layout.hpp"

/// Which number, if any, states how long a list or a word is.
namespace cpkit::format {

/// One line of one sample.
struct Sighting {
    const Lines* sample;
    const Match::Line* place;
    const Words* words;

    std::optional<std::int64_t> value(Variable variable) const {
        return value_of(variable, *sample, place->latest);
    }
};

struct Measured {
    Sighting sighting;
    std::int64_t length;
};

/// Tries the variables in the order given.
std::optional<Count> find_count(const std::vector<Measured>& seen,
                                const std::vector<Variable>& candidates);

/// The variables that seem to decide the length in some other way, as n and m decide n * m.
std::vector<Variable> find_hidden_counts(const std::vector<Measured>& seen,
                                         const std::vector<Variable>& candidates);

/// For a length that no number states. `usual_most` is the longest that may well be a constant of
/// the format.
Length::Kind uncounted_kind(const std::vector<Measured>& seen, std::int64_t usual_most);

}  // namespace cpkit::format
