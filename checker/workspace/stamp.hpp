#pragma once

#include "checker/base/files.hpp"

namespace cpkit {

/// The last line of a file that the kit writes for the user to edit: a spec or a skeleton. A folder
/// may hold several problems, and a statement may change.
struct Stamp {
    std::string solution;
    std::string source;  ///< The name of the statement, or of the place of the samples.
    std::string hash{};  ///< Of the text as it was written.
    bool is_edited = false;

    static Stamp make(const fs::path& solution, const fs::path& source);
    static std::optional<Stamp> in(const fs::path& file);
    static std::string hash_of(std::string_view text);

    /// Writes the text with this stamp, unless the user's own work is there. Throws UsageError.
    bool write(const fs::path& file, const std::string& text) const;
    std::string put_on(const std::string& text) const;
};

}  // namespace cpkit
