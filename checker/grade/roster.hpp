#pragma once

#include "checker/grade/submission.hpp"

namespace cpkit {

/// A file that is plainly nobody's work.
struct Stray {
    std::string path;
    std::string reason;
};

/// Everything at the top of a class's folder is in one list or the other.
struct Roster {
    std::vector<Submission> submissions;  ///< By student.
    std::vector<Stray> strays;
    std::string wrapper;  ///< The one folder that held the whole class, if there was one.
};

Roster read_roster(const HandedIn& whole, const std::string& problem_id,
                   const std::vector<Language>& languages);

}  // namespace cpkit
