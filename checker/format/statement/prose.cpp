#include "checker/format/statement/prose.hpp"

#include "checker/base/text.hpp"

namespace cpkit::statement {

std::optional<std::string> prose_layout(const Sections& /*sections*/) { return std::nullopt; }

std::vector<Condition> conditions_in(const Sections& sections) {
    std::vector<Condition> conditions;
    for (const std::string& line : filled_lines(sections.constraints)) {
        conditions.push_back({line, line});
    }
    return conditions;
}

}  // namespace cpkit::statement
