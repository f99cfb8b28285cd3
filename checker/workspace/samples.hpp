#pragma once

#include "checker/format/statement/sections.hpp"
#include "checker/problem/programs.hpp"

namespace cpkit {

/// The inputs in a folder, each with its answer if it has one. Of its subfolders, only in/ and out/
/// count. They are as saved, and an answer file with no bytes at all is none.
std::vector<Sample> find_samples(const fs::path& folder);

/// What editors and other tools have left for one solution.
struct SamplesBeside {
    std::vector<Sample> samples{};
    std::vector<std::string> places{};  ///< The folders and files that they are from.
    statement::Judging judging{};       ///< What those say of limits and comparison.
    std::vector<std::string> notes{};
    std::vector<Sample> saved{};  ///< Failures that `stress --out` has put among the samples.
};

/// A file that one of `writers` writes is no answer. Throws UsageError.
SamplesBeside samples_beside(const fs::path& solution, const std::vector<fs::path>& writers);

/// Undoes what editors add, and drops repeats and the empty tests that are there to be filled in.
std::vector<Sample> cleaned(std::vector<Sample> samples);

/// Whether the answers use leading or repeated spaces too often for that to be a slip.
bool are_drawn(const std::vector<Sample>& samples);

}  // namespace cpkit
