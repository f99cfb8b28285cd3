#include "checker/base/pattern.hpp"
#include "checker/base/text.hpp"
#include "checker/format/statement/prose.hpp"

namespace cpkit::statement {

std::vector<Condition> conditions_in(const Sections& sections) {
    static const Pattern end(R"(\n|(?<=[.!]) (?=[A-Z])|。)");
    static const Pattern guarantee(
        R"((?i)\bguarantee|\b(?:may|can) assume|\bit is (?:assured|ensured)|保证)");
    static const Pattern formula(R"(\$[^$]*\$)");
    static const Pattern relation(R"([<>≤≥≠]|\\(?:[lgn]eq?|leqslant|geqslant|lt|gt)(?![a-z]))");
    std::vector<Condition> conditions;
    for (const std::string& line : filled_lines(sections.constraints)) {
        conditions.push_back({line, line});
    }
    for (const std::string& sentence : end.split(sections.input)) {
        if (sentence.starts_with("> ")) continue;
        if (guarantee.find(sentence)) {
            conditions.push_back({sentence, sentence});
        } else if (sections.constraints.empty()) {
            for (const Pattern::Match& match : formula.find_all(sentence)) {
                if (relation.find(match[0])) conditions.push_back({match[0], match[0]});
            }
        }
    }
    for (const std::string& sentence : end.split(sections.story)) {
        if (guarantee.find(sentence)) conditions.push_back({sentence, sentence});
    }
    return conditions;
}

}  // namespace cpkit::statement
