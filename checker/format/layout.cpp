#include "checker/format/layout.hpp"

#include <algorithm>

#include "checker/base/text.hpp"
#include "checker/format/lengths.hpp"

namespace cpkit::format {
namespace {

/// One word of one sample.
struct Occurrence {
    Sighting sighting;
    const std::string* word;
};

/// Whether the first word of these lines is a kind of query.
bool is_tagged(const std::vector<Sighting>& seen) {
    std::map<std::string, std::size_t> width_by_tag;
    std::set<std::string> second_words;
    std::set<std::size_t> widths;
    for (const Sighting& one : seen) {
        const Words& words = *one.words;
        if (words.empty() ||
            width_by_tag.emplace(words[0], words.size()).first->second != words.size() ||
            width_by_tag.size() > 8) {
            return false;
        }
        widths.insert(words.size());
        if (words.size() > 1 && second_words.size() < 20) second_words.insert(words[1]);
    }
    if (seen.size() < 3 * width_by_tag.size() || width_by_tag.size() < 2) return false;
    return widths.size() > 1 ||
           (width_by_tag.size() <= 4 && second_words.size() > 2 * width_by_tag.size() &&
            *widths.begin() <= 6);
}

/// Describes the lines and words of the samples under one outline.
class Inference {
  public:
    Inference(const Outline& outline, const std::vector<Lines>& samples) : samples_(samples) {
        layout_.outline = outline;
        for (const Lines& sample : samples)
            matches_.push_back(match(outline, sample).value_or(Match{}));
        for (std::size_t i = 0; i < samples.size(); ++i) {
            for (std::size_t line = 0; line < matches_[i].lines.size(); ++line) {
                const Match::Line& place = matches_[i].lines[line];
                sightings_[place.part].push_back({&samples[i], &place, &samples[i][line]});
            }
        }
    }

    Layout run() && {
        note_counts(layout_.outline);
        describe(layout_.outline, {});
        for (std::size_t id = 0; id < layout_.fields.size(); ++id) find_bound(id);
        count_labelled_things();
        for (const auto& [key, id] : layout_.field_ids) {
            const Variable variable{std::get<0>(key), std::get<2>(key)};
            Field& field = layout_.fields[id];
            field.is_count = counts_.contains(variable);
            field.frozen = field.frozen || hidden_counts_.contains(variable);
            if (field.is_count) field.bound.reset();
        }
        return std::move(layout_);
    }

  private:
    void note_counts(const Outline& parts) {
        for (const Part& part : parts) {
            if (part.count) counts_.insert(part.count->variable);
            note_counts(part.body);
        }
    }

    /// `scope` holds the numbers read so far, the nearest first.
    void describe(const Outline& parts, std::vector<Variable> scope) {
        for (const Part& part : parts) {
            if (part.repeats()) {
                if (!part.count) describe_open_repetition(part, scope);
                describe(part.body, scope);
                continue;
            }
            if (sightings_[part.id].empty()) continue;
            const Shape& shape = layout_.shapes[part.id] = shape_of(part.id, scope);
            describe_fields(part.id, scope);
            for (std::size_t word = shape.tagged ? 0 : std::min<std::size_t>(shape.head, 6);
                 word-- > 0;) {
                const Field& field = layout_.fields[layout_.field_ids.at({part.id, "", word})];
                if (field.kind == Field::Kind::integer)
                    scope.insert(scope.begin(), {part.id, word});
            }
        }
    }

    void describe_open_repetition(const Part& part, const std::vector<Variable>& scope) {
        std::vector<Measured> seen;
        for (std::size_t i = 0; i < samples_.size(); ++i) {
            for (const Match::Block& block : matches_[i].blocks) {
                if (block.part != part.id || matches_[i].lines.empty()) continue;
                seen.push_back({{&samples_[i], &matches_[i].lines.back(), nullptr},
                                std::ssize(block.starts) - 1});
            }
        }
        const bool constant = std::all_of(seen.begin(), seen.end(), [&](const Measured& one) {
            return one.length == seen.front().length && one.length <= 20;
        });
        if (freeze_hidden_counts(seen, scope) || (constant && part.closing_lines == 0)) {
            layout_.fixed_repetitions.insert(part.id);
        }
    }

    bool freeze_hidden_counts(const std::vector<Measured>& seen,
                              const std::vector<Variable>& scope) {
        const std::vector<Variable> hidden = find_hidden_counts(seen, scope);
        hidden_counts_.insert(hidden.begin(), hidden.end());
        return !hidden.empty();
    }

    /// Where two numbers are always equal, as in "8 8", each gets something to count.
    std::optional<Length> counted_length(const std::vector<Measured>& seen,
                                         std::vector<Variable> scope) {
        std::stable_partition(scope.begin(), scope.end(),
                              [&](Variable one) { return !counts_.contains(one); });
        const std::optional<Count> count = find_count(seen, scope);
        if (!count) return std::nullopt;
        counts_.insert(count->variable);
        return Length{Length::Kind::counted, *count};
    }

    Length uncounted_length(const std::vector<Measured>& seen, const std::vector<Variable>& scope,
                            std::int64_t usual_most) {
        const Length::Kind kind = uncounted_kind(seen, usual_most);
        return {kind == Length::Kind::fixed || freeze_hidden_counts(seen, scope)
                    ? Length::Kind::fixed
                    : kind};
    }

    Shape shape_of(std::size_t part, const std::vector<Variable>& scope) {
        constexpr std::int64_t longest_record = 9;
        const std::vector<Sighting>& sightings = sightings_[part];
        const auto after_head = [&](std::size_t head) {
            std::vector<Measured> seen;
            seen.reserve(sightings.size());
            for (const Sighting& one : sightings) {
                seen.push_back({one, std::ssize(*one.words) - static_cast<std::int64_t>(head)});
            }
            return seen;
        };
        const std::vector<Measured> widths = after_head(0);
        if (const auto length = counted_length(widths, scope)) return {0, length};
        for (std::size_t head = 1; head <= 4; ++head) {
            for (std::size_t word = 0; word < head; ++word) {
                const std::optional<Count> own = find_count(after_head(head), {{part, word}});
                if (!own || own->offset != 0) continue;
                counts_.insert(own->variable);
                return {head, Length{Length::Kind::counted, *own}};
            }
        }
        const bool is_record = uncounted_kind(widths, longest_record) == Length::Kind::fixed;
        if (is_tagged(sightings)) {
            layout_.irregularity += is_record ? 0 : 1;
            return {0, std::nullopt, true};
        }
        if (is_record) return {sightings.front().words->size()};
        layout_.irregularity += 2;
        return {0, uncounted_length(widths, scope, longest_record)};
    }

    void describe_fields(std::size_t part, const std::vector<Variable>& scope) {
        std::map<Layout::Key, std::vector<Occurrence>> by_key;
        for (const Sighting& one : sightings_[part]) {
            for (std::size_t word = 0; word < one.words->size(); ++word) {
                by_key[layout_.key_of(part, *one.words, word)].push_back(
                    {one, &(*one.words)[word]});
            }
        }
        const bool tagged = layout_.shapes[part].tagged;
        std::vector<Variable> visible = scope;
        for (auto& [key, occurrences] : by_key) {
            const std::size_t word = std::get<2>(key);
            layout_.field_ids[key] = layout_.fields.size();
            Field& field = layout_.fields.emplace_back(field_of(occurrences, visible));
            field.frozen = tagged && word == 0;
            evidence_.push_back({key, std::move(occurrences), visible});
            if (!tagged && word < 6 && field.kind == Field::Kind::integer)
                visible.push_back({part, word});
        }
    }

    Field field_of(const std::vector<Occurrence>& occurrences, const std::vector<Variable>& scope) {
        constexpr std::size_t most_examples = 64;
        std::set<std::string> examples;
        std::vector<std::int64_t> numbers;
        std::vector<Measured> lengths;
        std::size_t numeric = 0;
        for (const auto& [sighting, word] : occurrences) {
            if (examples.size() < most_examples) examples.insert(*word);
            if (const auto number = as_integer(*word)) numbers.push_back(*number);
            if (is_all_numbers(*word)) ++numeric;
            lengths.push_back({sighting, std::ssize(*word)});
        }
        Field field;
        field.examples.assign(examples.begin(), examples.end());
        std::stable_sort(field.examples.begin(), field.examples.end(),
                         [](auto& a, auto& b) { return a.size() < b.size(); });
        if (numeric > 0 && numeric < occurrences.size()) layout_.irregularity += 2;

        const std::optional<Length> counted = counted_length(lengths, scope);
        const bool has_point = std::any_of(examples.begin(), examples.end(),
                                           [](auto& word) { return contains(word, "."); });
        const bool is_keyword = examples.size() <= 8 && occurrences.size() >= 3 * examples.size() &&
                                field.examples.back().size() > 1;
        if (!counted && numbers.size() == occurrences.size()) {
            field.kind = Field::Kind::integer;
            field.least = *std::min_element(numbers.begin(), numbers.end());
            field.most = *std::max_element(numbers.begin(), numbers.end());
        } else if (counted || !(is_keyword || (numeric == occurrences.size() && has_point))) {
            field.kind = Field::Kind::text;
            field.length = counted ? *counted : uncounted_length(lengths, scope, 12);
            field.alphabet = alphabet_of(occurrences);
        }
        return field;
    }

    static std::string alphabet_of(const std::vector<Occurrence>& occurrences) {
        std::set<char> letters;
        for (const Occurrence& one : occurrences)
            letters.insert(one.word->begin(), one.word->end());
        std::string alphabet(letters.begin(), letters.end());
        std::stable_sort(alphabet.begin(), alphabet.end(),
                         [](char a, char b) { return clutter_of(a) < clutter_of(b); });
        return alphabet;
    }

    /// A bound that the values never pass, and come close to.
    void find_bound(std::size_t id) {
        Field& field = layout_.fields[id];
        const auto& [key, occurrences, scope] = evidence_[id];
        if (field.kind != Field::Kind::integer || field.least < 0 || field.least == field.most)
            return;
        double best = 0.75;
        for (const Variable variable : scope) {
            double closest = 0;
            bool reaches = false;
            std::int64_t least_bound = field.most;
            for (const auto& [sighting, word] : occurrences) {
                const std::int64_t bound = sighting.value(variable).value_or(0);
                const std::int64_t value = as_integer(*word).value_or(0);
                closest = value > bound
                              ? 2
                              : std::max(closest, static_cast<double>(value) /
                                                      std::max(1.0, static_cast<double>(bound)));
                if (closest > 1) break;
                reaches = reaches || value == bound;
                least_bound = std::min(least_bound, bound);
            }
            // A true count beats a number that happens to be large enough, such as an edge's other
            // end.
            const bool same_line = variable.part == std::get<0>(key);
            if (closest > 1 || closest <= best || (same_line && !counts_.contains(variable)) ||
                (least_bound == field.most && is_plain_array(id, variable))) {
                continue;
            }
            best = closest;
            field.bound = variable;
            field.first_label = field.least == 0 && !reaches ? 0 : 1;
        }
    }

    /// Values up to 50 in arrays of 50 or more are no evidence that they depend on the count,
    /// unless they are a permutation.
    bool is_plain_array(std::size_t id, Variable variable) const {
        const auto& [key, occurrences, scope] = evidence_[id];
        const Shape& shape = layout_.shapes[std::get<0>(key)];
        const Sighting& first = occurrences.front().sighting;
        std::optional<Count> count;
        if (shape.list && shape.list->kind == Length::Kind::counted) {
            count = shape.list->count;
        } else if (shape.head == 1 && first.place->block) {
            count = matches_[static_cast<std::size_t>(first.sample - samples_.data())]
                        .blocks[*first.place->block]
                        .count;
        }
        if (!count || count->variable != variable || count->offset != 0) return false;
        std::set<std::string_view> seen;
        return std::any_of(occurrences.begin(), occurrences.end(), [&](const Occurrence& one) {
            const bool same_array =
                one.sighting.sample == first.sample &&
                one.sighting.place->latest[variable.part] == first.place->latest[variable.part];
            return same_array && !seen.insert(*one.word).second;
        });
    }

    /// A graph's n counts no lines, but two numbers on each line of a block are positions in it.
    void count_labelled_things() {
        std::map<std::tuple<std::size_t, std::string, Variable>, std::vector<Field*>> ends;
        for (const auto& [key, id] : layout_.field_ids) {
            Field& field = layout_.fields[id];
            if (field.bound)
                ends[{std::get<0>(key), std::get<1>(key), *field.bound}].push_back(&field);
        }
        for (const auto& [line, fields] : ends) {
            if (fields.size() < 2) continue;
            counts_.insert(std::get<2>(line));
            // With u < v only u is ever 0, yet both are numbered from it.
            const int first = std::min(fields[0]->first_label, fields[1]->first_label);
            fields[0]->first_label = fields[1]->first_label = first;
        }
    }

    struct Evidence {
        Layout::Key key;
        std::vector<Occurrence> occurrences;
        std::vector<Variable> scope;
    };

    const std::vector<Lines>& samples_;
    std::vector<Match> matches_;
    std::array<std::vector<Sighting>, most_parts> sightings_;
    std::vector<Evidence> evidence_;  ///< For each field.
    std::set<Variable> counts_;
    std::set<Variable> hidden_counts_;
    Layout layout_;
};

/// Decides between outlines that fit equally, as when a generator always prints "50 50". By habit
/// the number of edges comes after the number of vertices, and rows come before columns.
int oddity(const Layout& layout, const Outline& parts) {
    int total = 0;
    for (const Part& part : parts) {
        total += oddity(layout, part.body);
        if (!part.count) continue;
        const std::size_t width = part.body.size() == 1 ? layout.shapes[part.body[0].id].head : 0;
        const int word = static_cast<int>(part.count->variable.word);
        total += (part.count->offset != 0 ? 10 : 0) + (width == 2 || width == 3 ? 6 - word : word);
    }
    return total;
}

}  // namespace

Layout::Key Layout::key_of(std::size_t part, const Words& line, std::size_t word) const {
    const Shape& shape = shapes[part];
    if (shape.tagged) return {part, word == 0 ? "" : line[0], word};
    return {part, "", word < shape.head ? word : in_list};
}

int clutter_of(char letter) {
    return contains(".@*_ ", {&letter, 1}) ? 0 : static_cast<unsigned char>(letter);
}

std::optional<Layout> infer_layout(const std::vector<std::string>& samples) {
    const bool keeps_spaces = std::any_of(samples.begin(), samples.end(), has_telling_spaces);
    std::vector<Lines> split;
    split.reserve(samples.size());
    for (const std::string& sample : samples) split.push_back(split_input(sample, keeps_spaces));

    // Counted before uncounted, and few parts before many, unless a later one explains more.
    std::optional<Layout> best;
    for (const bool open_ended : {false, true}) {
        std::size_t last = most_parts;
        for (std::size_t parts = 1; parts <= last && (!best || best->irregularity > 0); ++parts) {
            std::optional<std::pair<int, int>> best_here;
            for (const Outline& outline : find_outlines(split, parts, open_ended)) {
                Layout layout = Inference(outline, split).run();
                const std::pair rank{layout.irregularity, oddity(layout, outline)};
                last = std::min(last, parts + 4);
                if (best_here ? rank >= *best_here
                              : best && layout.irregularity >= best->irregularity)
                    continue;
                best_here = rank;
                best = std::move(layout);
            }
        }
    }
    if (best) best->keeps_spaces = keeps_spaces;
    return best;
}

}  // namespace cpkit::format
