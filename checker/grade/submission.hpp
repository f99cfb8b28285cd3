#pragma once

#include "checker/grade/handed_in.hpp"
#include "checker/grade/program_choice.hpp"

namespace cpkit {

inline constexpr std::string_view compiled_obstacle = "it is a compiled program, not its source";

/// One student's program, or the reason why there is none.
struct Submission {
    std::string student;
    std::string path;  ///< Within the class's folder.
    const Language* language = nullptr;
    /// The program, then the headers and other sources that it may need. Empty with an obstacle.
    std::vector<SourceFile> files{};
    std::string obstacle{};
    std::vector<std::string> notes{};
};

/// Finds the program in a student's file, folder or zip.
Submission read_submission(const HandedIn& item, const std::string& problem_id,
                           const std::vector<Language>& languages);

bool holds_program(const HandedIn& item, const std::vector<Language>& languages);

}  // namespace cpkit
