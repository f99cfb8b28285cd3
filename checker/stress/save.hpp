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

/// Notes, in a hidden file beside a saved input, which source it broke.
void note_owner(const fs::path& input, const fs::path& source);
/// Nothing if there is no such note.
std::optional<bool> is_owned_by(const fs::path& input, const fs::path& source);

}  // namespace cpkit
