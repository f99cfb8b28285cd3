#include "checker/spec/mutate/spec_anatomy.hpp"

#include <algorithm>
#include <tuple>

#include "checker/spec/generate/generate.hpp"
#include "checker/spec/generate/steering.hpp"
#include "checker/spec/language/declared_reader.hpp"
#include "checker/spec/language/spec.hpp"
#include "checker/spec/mutate/mutate.hpp"

namespace cpkit::format {
namespace {

/// For each line with several forms, by the name of its choice, the constant that tells each form.
void find_form_constants(const std::vector<Node>& nodes,
                         std::map<Id, std::vector<std::string>>& constants) {
    for (const Node& node : nodes) {
        if (const auto* repetition = std::get_if<Repetition>(&node)) {
            find_form_constants(repetition->body, constants);
            continue;
        }
        const Line& line = std::get<Line>(node);
        for (std::size_t at = 0; line.choice != no_id && at < line.forms.size(); ++at)
            constants[line.choice].push_back(line.forms[at].empty() ? ""
                                                                    : line.forms[at][0].constant);
    }
}

CasePart part_named(const Format& format, Id id) {
    const std::vector<Name>& names = format.rules->names;
    const Name& name = names[id];
    const Steering::OfName& steered = format.steering->names[id];
    CasePart part{.name = name.text,
                  .noun = verbatim(name.text),
                  .is_optional = steered.choice != no_id,
                  .is_size = steered.is_size,
                  .digits = name.digits,
                  .most = format.steering->ranges[id].hi,
                  .choices = name.words};
    if (name.kind != Name::word) return part;
    part.kind = name.source == no_id ? CasePart::Kind::choice : CasePart::Kind::word;
    if (name.source == no_id) return part;
    const Id length = names[name.source].source;
    part.alphabet = names[name.source].alphabet;
    part.has_stated_length = names[length].exact != no_id;
    part.most = format.steering->ranges[length].hi;
    return part;
}

}  // namespace

void SpecAnatomy::find_parts() const {
    const standalone::Rules& rules = *format_.rules;
    const bool has_cases = block_of_cases(format_) != nullptr;
    const Id cases = name_of_cases(format_);
    if (has_cases) parts_.cases = cases != no_id ? rules.names[cases].text : "cases";
    const std::vector<Observed> layout = observe(text_, {}).value_or(std::vector<Observed>{});
    std::map<Id, std::vector<std::string>> constants;
    find_form_constants(format_.nodes, constants);
    std::map<std::tuple<Id, Id, std::vector<Number>>, std::size_t> rows;

    for (Id id = 0; id < rules.names.size(); ++id) {
        const Name& name = rules.names[id];
        const auto observed = std::ranges::find(layout, name.text, &Observed::name);
        const bool is_value =
            (name.kind == Name::number || name.kind == Name::word) && observed != layout.end();
        if (id == cases || (!is_value && !constants.contains(id))) continue;
        CasePart part = is_value ? part_named(format_, id)
                                 : CasePart{.kind = CasePart::Kind::form, .choices = constants[id]};
        if (is_value)
            part.counts.assign(observed->counts.begin() + (has_cases ? 1 : 0),
                               observed->counts.end());
        const Steering::OfName& steered = format_.steering->names[id];
        part.row =
            rows.try_emplace({rules.loops[name.loop].variable, steered.choice, steered.forms},
                             rows.size())
                .first->second;
        positions_[id] = parts_.named.size();
        parts_.named.push_back(std::move(part));
    }
    for (const Rule& rule : rules.rules) {
        if (rule.kind != Rule::graph) continue;
        std::vector<std::size_t> found;
        for (const Id operand : rule.operands) {
            const Expression& one = rules.expressions[operand];
            if (one.op == Op::element && positions_.contains(one.of))
                found.push_back(positions_[one.of]);
        }
        if (found.size() == 3 && parts_.named[found[0]].counts.empty())
            parts_.graphs.push_back({found[0], found[1], found[2], rule.options});
    }
}

const CaseParts& SpecAnatomy::parts() const {
    std::call_once(once_, [this] { find_parts(); });
    return parts_;
}

std::optional<Dissection> SpecAnatomy::dissect(std::string_view text) const {
    const std::vector<CasePart>& named = parts().named;
    SplitInput lines;
    const std::optional<Match> match = match_declared(format_, text, lines);
    // The reader forgives untidy spacing, as an edit that empties a word would leave.
    if (!match || text_of_lines(lines) != text) return std::nullopt;
    Dissection values(named.size());
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const Match::Place& place = match->places[line];
        if (const auto form = positions_.find(place.line->choice); form != positions_.end())
            values[form->second].numbers.push_back(place.form - place.line->forms.data());
        for (std::size_t word = 0; word < lines[line].size(); ++word) {
            const auto found = positions_.find(place.field_of(word).name);
            if (found == positions_.end()) continue;
            const CasePart& part = named[found->second];
            Holding& holding = values[found->second];
            if (part.kind == CasePart::Kind::number) {
                holding.numbers.push_back(standalone::parse_number(lines[line][word], part.digits));
            } else {
                holding.words.push_back(std::move(lines[line][word]));
            }
        }
    }
    return values;
}

Mutator SpecAnatomy::mutator(std::string_view one_case, Reach reach) const {
    return mutator_of(format_, one_case, reach);
}

std::string SpecAnatomy::plant(std::string_view one_case, std::int64_t value,
                               std::uint64_t seed) const {
    return with_planted(format_, one_case, value, seed);
}

std::optional<std::vector<bool>> SpecAnatomy::allowed_with(
    const std::string& rule, const std::vector<std::string>& cases) const {
    std::vector<bool> allowed(cases.size());
    try {
        const Format narrowed = parse_spec(text_ + "\n" + rule + "\n");
        for (std::size_t at = 0; at < cases.size(); ++at) {
            SplitInput unused;
            allowed[at] = match_declared(narrowed, cases[at], unused).has_value();
        }
    } catch (const SpecError&) {
        // A rule that cannot stand in this spec allows nothing.
    }
    return allowed;
}

}  // namespace cpkit::format
