#pragma once

#include "checker/explain/clues.hpp"
#include "checker/explain/search/edit_search.hpp"

namespace cpkit {

struct Suspect {
    int line = 0;
    Message why;  ///< A sentence. It does not give the fix away.
    /// Whether a change there has passed its check, or it accounts for the failure outright.
    bool is_well_founded = false;
    /// The part of `why` that tells what edits do, and so quotes no value from a run.
    Message plain_why{};
    bool was_seen = false;  ///< A tool saw the run go wrong there.
};

/// An edit that is part of a fix which has been checked.
struct Mended {
    int line;
    Message subject;
};

inline constexpr std::size_t most_suspects = 5;

/// For a clue whose own cure has passed its check.
std::vector<Suspect> cured_suspects(const Clue& clue, int mended_line);

/// The likeliest first.
std::vector<Suspect> rank_suspects(const EditSearch& search, const std::vector<Clue>& clues,
                                   const std::vector<Mended>& mended);

}  // namespace cpkit
