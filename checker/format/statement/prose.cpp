#include "checker/format/statement/prose.hpp"

#include "checker/format/statement/prose/telling.hpp"

namespace cpkit::statement {

std::optional<std::string> prose_layout(const Sections& sections) {
    const std::optional<prose::Telling> telling = prose::telling_of(sections);
    return telling ? std::optional(telling->layout) : std::nullopt;
}

}  // namespace cpkit::statement
