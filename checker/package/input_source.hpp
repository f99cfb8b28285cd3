#pragma once

#include "checker/format/statement/sections.hpp"
#include "checker/problem/programs.hpp"

namespace cpkit {

/// Where a problem's inputs are described, as the user gave it.
struct InputSource {
    std::optional<std::string> spec{};  ///< A file, or the text itself.
    std::optional<std::string> statement{};
    std::optional<std::string> samples{};  ///< A folder.

    bool is_given() const { return spec || statement || samples; }
};

/// What is beside a solution: a spec, a statement, samples and a generator, any of which may lack.
struct FoundBeside {
    InputSource source;
    std::optional<std::string> generator{};
};
FoundBeside look_beside(const fs::path& solution);
/// A program named brute, ref or reference.
std::optional<std::string> reference_beside(const fs::path& solution);

/// Saves a spec that the kit has written, and returns the file: `input.spec` beside the solution,
/// unless the user has one there or `only_in_folder`. Throws UsageError.
fs::path save_spec(const Spec& spec, const InputSource& source, const fs::path& solution,
                   const fs::path& folder, bool only_in_folder);

struct DescribedInputs {
    /// Null if neither a statement nor samples gave one.
    std::shared_ptr<const Spec> spec;
    bool is_made = false;  ///< The kit wrote the spec.
    std::vector<std::string> not_understood{};
    std::vector<Sample> samples{};  ///< In their clean form, if there is a spec.
    std::string title{};
    statement::Judging judging{};
};

/// A spec that is given comes first, then the statement's, then if `may_guess` a guess from the
/// samples. Throws UsageError.
DescribedInputs describe_inputs(const InputSource& source, bool may_guess = true);

/// Why there is no spec, and what to do.
std::string no_spec_message(const InputSource& source);

}  // namespace cpkit
