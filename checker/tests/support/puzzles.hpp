#pragma once

#include <map>

#include "checker/tests/support/lab.hpp"
#include "problems/common/rules.hpp"

/// The checks that each problem's own tests make.
namespace cpkit::test {

/// By family. CI checks these under both GCC and Clang. Users rely on a seed's bytes, so a hash may
/// never change.
std::map<std::string, std::string> family_hashes(const std::string& problem_id);

/// Small cases of every family, and every case of up to `cells` cells.
std::vector<Puzzle> small_puzzles(const PuzzleRules& rules, int cells);

/// Each of the rules' searches prints what the solution that it stands for prints.
void expect_searches_match_their_files(const std::string& problem_id, const PuzzleRules& rules);

/// The reader's complaint, or "read as" and the clean form.
std::string refusal(const std::string& problem_id, const std::string& bytes,
                    Bounds bounds = Bounds::statement);

}  // namespace cpkit::test
