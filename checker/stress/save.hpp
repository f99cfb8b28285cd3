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

}  // namespace cpkit
