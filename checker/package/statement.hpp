#pragma once

#include <string>
#include <vector>

#include "checker/problem/manifest.hpp"

namespace cpkit {

/// A problem's statement in one language, cut up for judges that lay it out themselves.
struct Statement {
    struct Section {
        std::string heading;  ///< Empty for the opening.
        std::string body;     ///< Markdown.
        bool shows_samples = false;
        std::string after_samples{};  ///< What the body says below the last one.
    };

    std::string language;  ///< "en" for statement.md, and "zh" for statement.zh.md.
    std::string title;
    std::vector<Section> sections;

    /// Without the title.
    std::string whole() const;
    /// For judges that show the samples themselves.
    std::string without_samples() const;
};

/// statement.md, then its translations. Throws UsageError if there is none.
std::vector<Statement> read_statements(const Manifest& manifest);

}  // namespace cpkit
