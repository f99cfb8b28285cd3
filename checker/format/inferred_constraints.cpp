#include "checker/format/inferred_constraints.hpp"

#include <algorithm>
#include <functional>

#include "checker/format/components.hpp"

namespace cpkit::format {
namespace {

using ConstraintKind = Constraint::Kind;

/// Hears whether a constraint holds in one place, and whether it could well have failed there.
using Witness = std::function<void(const Constraint&, bool met, bool telling)>;

bool is_in_range(const ParsedInput& input, Spot spot) {
    const Field& field = input.field_at(spot);
    const std::int64_t value = input.number_at(spot);
    if (field.is_count) return true;
    if (!field.bound) return value >= field.least && value <= field.most;
    return value >= std::min<std::int64_t>(field.least, field.first_label) &&
           input.position_at(spot) < input.bound_at(spot);
}

void survey_numbers(const ParsedInput& input, const Series& series, const Witness& witness) {
    std::vector<std::int64_t> values;
    bool in_range = true;
    bool looks_back = true;
    for (const Spot spot : series.spots) {
        in_range = in_range && is_in_range(input, spot);
        looks_back = looks_back && input.field_at(spot).bound &&
                     input.position_at(spot) <= std::ssize(values);
        values.push_back(input.number_at(spot));
    }
    const bool telling = values.size() >= 3;
    witness({ConstraintKind::in_range, series.field}, in_range, true);
    witness({ConstraintKind::looks_back, series.field}, looks_back, telling);
    witness({ConstraintKind::rising, series.field}, std::is_sorted(values.begin(), values.end()),
            telling);
    witness({ConstraintKind::falling, series.field}, std::is_sorted(values.rbegin(), values.rend()),
            telling);
    std::sort(values.begin(), values.end());
    witness({ConstraintKind::distinct, series.field},
            std::adjacent_find(values.begin(), values.end()) == values.end(), telling);
}

void survey_text(const ParsedInput& input, const Series& series, const Witness& witness) {
    std::string text;
    bool padded = false;
    for (const Spot spot : series.spots) {
        text += input.word_at(spot);
        padded = padded || (input.word_at(spot).size() > 1 && input.word_at(spot)[0] == '0');
    }
    const std::string& alphabet = input.layout->fields[series.field].alphabet;
    for (const char letter : alphabet) {
        const std::size_t code = static_cast<unsigned char>(letter);
        witness({ConstraintKind::exactly_one, series.field, code},
                std::count(text.begin(), text.end(), letter) == 1, text.size() >= 4);
        witness({ConstraintKind::starts_with, series.field, code}, text.front() == letter, true);
        witness({ConstraintKind::ends_with, series.field, code}, text.back() == letter, true);
    }
    witness({ConstraintKind::no_leading_zero, series.field}, !padded, alphabet.starts_with('0'));
}

void survey_pairs(const ParsedInput& input, std::size_t line, const Witness& witness) {
    const Shape& shape = input.layout->shapes[input.match.lines[line].part];
    const std::size_t words = shape.tagged ? input.lines[line].size() : shape.head;
    const auto is_value = [&](std::size_t word) {
        const Field& field = input.field_at({line, word});
        return field.kind == Field::Kind::integer && !field.is_count && !field.frozen;
    };
    for (std::size_t first = 0; first < words; ++first) {
        for (std::size_t second = first + 1; second < words && is_value(first); ++second) {
            // A vertex and a weight have nothing to do with each other.
            if (!is_value(second) ||
                input.field_at({line, first}).bound != input.field_at({line, second}).bound)
                continue;
            const std::int64_t a = input.number_at({line, first});
            const std::int64_t b = input.number_at({line, second});
            for (const auto& [kind, met] : {std::pair{ConstraintKind::below, a < b},
                                            {ConstraintKind::not_above, a <= b},
                                            {ConstraintKind::above, a > b},
                                            {ConstraintKind::not_below, a >= b},
                                            {ConstraintKind::unequal, a != b}}) {
                witness({kind, input.field_id_at({line, first}), input.field_id_at({line, second})},
                        met, true);
            }
        }
    }
}

void survey_edges(const ParsedInput& input, const EdgeList& edges, const Witness& witness) {
    const std::vector<std::size_t>& starts = input.match.blocks[edges.block].starts;
    std::set<std::pair<std::int64_t, std::int64_t>> seen;
    Components components;
    std::int64_t pieces = input.dimensions[edges.dimension].size;
    for (std::size_t line = starts.front(); line < starts.back(); ++line) {
        const std::int64_t from = input.position_at({line, edges.first_word});
        const std::int64_t to = input.position_at({line, edges.second_word});
        seen.emplace(std::min(from, to), std::max(from, to));
        if (components.join(from, to)) --pieces;
    }
    const std::size_t field = input.field_id_at({starts.front(), edges.first_word});
    const bool telling = starts.size() > 3;
    witness({ConstraintKind::no_repeated_edge, field}, seen.size() + 1 == starts.size(), telling);
    witness({ConstraintKind::connected, field}, pieces == 1, telling);
}

void survey(const ParsedInput& input, const Witness& witness) {
    for (const Series& series : input.series) {
        const Field::Kind kind = input.layout->fields[series.field].kind;
        if (kind == Field::Kind::integer) survey_numbers(input, series, witness);
        if (kind == Field::Kind::text) survey_text(input, series, witness);
    }
    for (std::size_t line = 0; line < input.lines.size(); ++line)
        survey_pairs(input, line, witness);
    for (const EdgeList& edges : input.edge_lists) survey_edges(input, edges, witness);
}

}  // namespace

void InferredConstraints::learn_from(const ParsedInput& sample) {
    survey(sample, [&](const Constraint& constraint, bool met, bool telling) {
        Record& record = records_[constraint];
        record.broken = record.broken || !met;
        record.telling_cases += telling ? 1 : 0;
    });
}

bool InferredConstraints::holds(const Constraint& constraint) const {
    const auto record = records_.find(constraint);
    // These three hold by chance about half of the time.
    const bool cheap = constraint.kind == ConstraintKind::starts_with ||
                       constraint.kind == ConstraintKind::ends_with ||
                       constraint.kind == ConstraintKind::no_leading_zero;
    const int enough = cheap ? 12 : 1;
    return record != records_.end() && !record->second.broken &&
           record->second.telling_cases >= enough;
}

bool InferredConstraints::is_mark(std::size_t field, char letter) const {
    return holds({ConstraintKind::exactly_one, field, static_cast<unsigned char>(letter)});
}

bool InferredConstraints::kept_by(const ParsedInput& input) const {
    bool kept = true;
    survey(input, [&](const Constraint& constraint, bool met, bool /*telling*/) {
        kept = kept && (met || !holds(constraint));
    });
    return kept;
}

}  // namespace cpkit::format
