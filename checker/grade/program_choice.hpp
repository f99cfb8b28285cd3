#pragma once

#include "checker/run/build/language.hpp"

/// Which of the sources in a student's folder is the program to judge.
namespace cpkit {

struct SourceFile {
    fs::path name;  ///< Within the student's folder.
    std::string text;
};

struct Source {
    SourceFile file;
    const Language* language = nullptr;  ///< Null for a header.
    bool guessed = false;                ///< Its contents gave the language, not its name.
};

/// The sources that start a program, those nearest the top first.
std::vector<const Source*> programs_among(const std::vector<Source>& sources);

/// Null if neither the names nor the contents decide.
const Source* choose_program(std::vector<const Source*> programs,
                             const std::vector<Source>& sources, const std::string& problem_id);

/// Whether it is called what a program often is when it is not named for its problem or author.
bool has_usual_stem(const fs::path& name);

}  // namespace cpkit
