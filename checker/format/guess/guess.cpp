#include "checker/format/guess/guess.hpp"

#include <algorithm>

#include "checker/base/text.hpp"
#include "checker/format/guess/columns.hpp"

namespace cpkit::format {

std::vector<std::string> layouts_of(const std::vector<std::string>& inputs) {
    const std::vector<guess::Sample> samples = guess::samples_of(inputs);
    std::size_t bytes = 0;
    for (const std::string& input : inputs) bytes += input.size();
    std::vector<std::string> texts;
    for (guess::Layout& layout : guess::find_layouts(samples)) {
        const guess::Table table(layout, samples);
        // Only a rule can make a value of a whole line.
        const bool needs_rules = std::ranges::any_of(table.columns, [](auto& column) {
            return column.part->kind == guess::Part::Kind::sentence;
        });
        if (!needs_rules && std::ranges::count(texts, table.layout_text) == 0)
            texts.push_back(table.layout_text);
        if (bytes > 1'000'000 && texts.size() == 2) break;
    }
    return texts;
}

std::optional<std::string> guess_spec(const std::vector<std::string>& inputs) {
    const std::vector<guess::Sample> samples = guess::samples_of(inputs);
    for (guess::Layout& layout : guess::find_layouts(samples)) {
        const guess::Table table(layout, samples);
        guess::Rules rules;
        for (const guess::Column& column : table.columns) {
            if (column.is_text) {
                add_word_rules(table, column, rules);
            } else {
                add_number_rules(table, column, rules);
                add_series_rules(table, column, rules);
            }
        }
        rules.needed.insert(rules.needed.end(), rules.guessed.begin(), rules.guessed.end());
        return table.layout_text + join(rules.needed, "\n") + '\n';
    }
    return std::nullopt;
}

}  // namespace cpkit::format
