#pragma once

#include <string>
#include <vector>

#include "checker/base/files.hpp"

namespace cpkit {

struct SavedText {
    std::string ending;  ///< Such as ".in".
    std::string content;
};

/// Writes each text as NAME and its ending, and returns the paths. Where other files have those
/// names, it takes NAME-2, NAME-3 and so on.
std::vector<fs::path> save_texts(const std::vector<SavedText>& texts, const fs::path& folder,
                                 const std::string& name);

/// The ending of a saved input that may not be allowed, or whose output may be right. Nothing takes
/// such a file for a test.
inline constexpr const char* unsure_ending = ".unsure";

/// What `test` must know of a saved input. It is kept in a hidden file beside it.
struct Origin {
    std::vector<fs::path> sources{};  ///< Those that it broke.
    /// Other outputs than the saved answer may be right, as with a checker.
    bool has_own_comparison = false;
    bool needs_sanitizers = false;  ///< Only they see the failure.
    // What gave the answer, if either.
    std::string problem{};  ///< An id, or a path.
    fs::path reference{};
    std::string fingerprint{};  ///< Of the problem that lay beside the source.

    static std::optional<Origin> of(const fs::path& input);
    /// The sources that are on record already stay.
    void record(const fs::path& input) const;
    bool holds(const fs::path& source) const;
};

}  // namespace cpkit
