#pragma once

#include "checker/grade/handed_in.hpp"

namespace cpkit {

inline constexpr std::string_view compiled_obstacle = "it is a compiled program, not its source";

struct SourceFile {
    fs::path name;  ///< Within the student's folder.
    std::string text;
};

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

/// Finds the program in a student's file, folder or zip. Among several, it takes the one named for
/// the problem or "main", and otherwise does not guess.
Submission read_submission(const HandedIn& item, const std::string& problem_id,
                           const std::vector<Language>& languages);

/// Whether it is called what a program often is when it is not named for its problem or author.
bool has_usual_stem(const fs::path& name);

bool holds_program(const HandedIn& item, const std::vector<Language>& languages);

}  // namespace cpkit
