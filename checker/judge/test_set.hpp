#pragma once

#include <string>
#include <vector>

#include "checker/problem/problem.hpp"

namespace cpkit {

struct Test {
    std::string name;
    std::string input;
    std::string answer;
    // Where the input came from, if either.
    std::optional<Recipe> recipe{};
    fs::path file{};
    bool has_answer = true;
    bool is_sample = false;
    TestFlags flags{};
    bool is_given = false;      ///< A judge's own, so its bytes and any answer stand as they are.
    bool is_automatic = false;  ///< The kit has planned it, and not the problem's author.
};

/// The clean form of a user's input file. Throws UsageError with the file, place and cause.
std::string load_input(const Problem& problem, const fs::path& file, Bounds bounds,
                       Messages& notes);

/// Adds one note that covers all that was untidy in the file, if anything was.
void note_untidiness(const fs::path& file, const Reading& reading, Messages& notes);

struct StoredAnswer {
    Reading reading;
    std::optional<Fault> fault;  ///< Why it is not right.
};

/// An answer file's bytes, held to the right answer `own`. They are decoded only if they are wrong
/// as they stand, since an output need not be text.
StoredAnswer read_stored_answer(const Problem& problem, std::string_view input,
                                std::string_view own, const std::string& bytes);

/// Every test under `folder`. An answer that the problem's own
/// checker refuses throws UsageError: bad data must never fail a program.
std::vector<Test> load_tests(const Problem& problem, const fs::path& folder, Messages& notes);

}  // namespace cpkit
