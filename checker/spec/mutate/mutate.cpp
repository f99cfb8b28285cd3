#include "checker/spec/mutate/mutate.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "checker/base/random.hpp"
#include "checker/spec/generate/distribution.hpp"
#include "checker/spec/generate/generate.hpp"
#include "checker/spec/generate/steering.hpp"
#include "checker/spec/shrink/input_editor.hpp"

namespace cpkit::format {
namespace {

class Mutation {
  public:
    Mutation(const Format& format, const ParsedInput& input, const Repetition* cases, Reach reach,
             std::uint64_t seed)
        : format_(format),
          input_(input),
          cases_(cases),
          is_bold_(reach == Reach::any),
          random_(seed) {}

    std::string run() {
        std::vector<const Series*> values;
        for (const Series& series : input_.series) {
            if (may_change(*series.field)) values.push_back(&series);
        }
        std::vector<std::size_t> sizes;
        for (std::size_t index = 0; index < input_.dimensions.size(); ++index) {
            if (may_resize(input_.dimensions[index])) sizes.push_back(index);
        }
        if (!sizes.empty() && (values.empty() || random_.chance(30))) {
            const std::size_t index = random_.pick(sizes);
            return random_.chance(55) ? grown(input_.dimensions[index]) : cut(index);
        }
        if (!values.empty()) change(*random_.pick(values));
        // A rule such as a + b == n lets values move only together.
        if (!values.empty() && is_bold_ && random_.chance(30)) change(*random_.pick(values));
        return text_of_lines(lines_);
    }

    /// In one place, or in all of one name's.
    std::string plant(Number value) {
        std::vector<Spot> spots = numbers(false);
        std::erase_if(spots, [&](Spot spot) { return !range_at(spot).has(value); });
        if (spots.empty()) return "";
        const Spot chosen = random_.pick(spots);
        const bool takes_all = random_.chance(15);
        value += random_.pick(std::array{0, 0, 0, 1, -1});
        for (const Spot spot : spots) {
            if (spot == chosen || (takes_all && &name_at(spot) == &name_at(chosen)))
                set(spot, value);
        }
        return text_of_lines(lines_);
    }

  private:
    static bool may_change(const Field& field) {
        return field.name != no_id && !field.frozen && !field.is_count;
    }

    bool may_resize(const Dimension& dimension) const {
        const auto is_of_cases = [&](const Run& run) {
            return run.kind == Run::Kind::turns &&
                   input_.match.blocks[run.block].repetition == cases_;
        };
        return dimension.size > 0 && std::ranges::none_of(dimension.runs, is_of_cases);
    }

    const Name& name_at(Spot spot) const {
        return format_.rules->names[input_.field_at(spot).name];
    }
    Interval range_at(Spot spot) const {
        return format_.steering->ranges[input_.field_at(spot).name];
    }
    std::string& word_at(Spot spot) { return lines_[spot.line][spot.word]; }
    Number number_at(Spot spot) {
        return standalone::parse_number(word_at(spot), name_at(spot).digits);
    }
    void set(Spot spot, Number value) {
        word_at(spot) = decimal_text(range_at(spot).nearest(value), name_at(spot).digits);
    }
    std::int64_t below(std::int64_t bound) { return random_.below(static_cast<int>(bound)); }

    /// Every whole number of the input. Counts may be left out.
    std::vector<Spot> numbers(bool with_counts) const {
        std::vector<Spot> spots;
        for (const Series& series : input_.series) {
            if (series.field->kind == Field::Kind::integer &&
                (with_counts || may_change(*series.field)))
                spots.insert(spots.end(), series.spots.begin(), series.spots.end());
        }
        return spots;
    }

    void change(const Series& series) {
        const Spot spot = random_.pick(series.spots);
        if (is_bold_ && series.spots.size() > 1 && random_.chance(20)) {
            reorder(series);
        } else if (series.field->kind == Field::Kind::text) {
            change_letters(series, spot);
        } else if (name_at(spot).kind == Name::word) {
            word_at(spot) = random_.pick(series.field->examples);
        } else if (is_bold_ && series.field->kind == Field::Kind::integer && random_.chance(35)) {
            change_together(random_.chance(40) ? series.spots : numbers(false), spot);
        } else {
            set(spot, another_number(spot));
        }
    }

    void reorder(const Series& series) {
        const std::vector<Spot>& spots = series.spots;
        if (random_.chance(30)) {
            for (std::size_t at = 0; 2 * at + 1 < spots.size(); ++at)
                word_at(spots[at]).swap(word_at(spots[spots.size() - 1 - at]));
            return;
        }
        const Spot one = random_.pick(spots);
        word_at(one).swap(word_at(random_.pick(spots)));
    }

    Number another_number(Spot spot) {
        const Number value = number_at(spot);
        const Number sign = random_.chance(50) ? 1 : -1;
        const Interval range = range_at(spot);
        const Number unit = standalone::power(10, random_.between(0, name_at(spot).digits));
        const std::vector<Spot> others = numbers(true);
        switch (random_.below(is_bold_ ? 12 : 8)) {
            case 0:
                return value + sign * unit * random_.between(2, 9);
            case 1:
                return random_.pick(std::array<Number, 3>{0, unit, -value});
            case 2:
            case 3:
                return others.empty() ? value : number_at(random_.pick(others)) * unit;
            case 4:
                return value / random_.pick(std::array{2, 2, 10});
            case 8:
                return standalone::times(value, random_.pick(std::array{2, 3, 10}));
            case 9: {
                const Number reach = standalone::magnitude(value) + 10;
                return draw_within(random_, range & Interval{value - reach, value + reach});
            }
            case 10:
                return draw_within(random_, range & Interval{std::min<Number>(value, -100),
                                                             std::max<Number>(value, 100)});
            case 11:
                return random_.chance(50) ? draw_within(random_, range)
                       : sign > 0         ? range.hi
                                          : range.lo;
            default:
                return value + sign * unit;
        }
    }

    /// These keep which values are equal, or how they compare. That is often what a failure needs.
    void change_together(const std::vector<Spot>& spots, Spot chosen) {
        const Number old = number_at(chosen);
        const Number fresh = range_at(chosen).nearest(another_number(chosen));
        const int way = random_.below(5);
        const int factor = random_.pick(std::array{2, 3, 7, 10, 1000});
        for (const Spot spot : spots) {
            const Number value = number_at(spot);
            if (way == 0) set(spot, value + fresh - old);
            if (way == 1) set(spot, value >= old ? value + fresh - old : value);
            if (way == 2) set(spot, standalone::times(value, factor));
            if (way == 3) set(spot, value == old ? fresh : value == fresh ? old : value);
            if (way == 4) set(spot, value / 2);
        }
    }

    void change_letters(const Series& series, Spot spot) {
        std::string& word = word_at(spot);
        if (word.empty()) return;
        char& letter = word[static_cast<std::size_t>(below(std::ssize(word)))];
        const std::string& other = word_at(random_.pick(series.spots));
        const char old = letter;
        const char fresh = other.empty() || random_.chance(70)
                               ? random_.pick(series.field->alphabet)
                               : random_.pick(other);
        const int way = random_.below(is_bold_ ? 8 : 4);
        if (way == 3 && !other.empty()) {
            std::string& second = word_at(random_.pick(series.spots));
            if (!second.empty())
                std::swap(letter, second[static_cast<std::size_t>(below(std::ssize(second)))]);
        } else if (way == 4) {
            std::ranges::reverse(word);
        } else if (way >= 6) {
            rename_letter(old, fresh, way == 6);
        } else {
            letter = fresh;
        }
    }

    /// In every word of the input.
    void rename_letter(char old, char fresh, bool exchanges) {
        for (const Series& series : input_.series) {
            if (series.field->kind != Field::Kind::text) continue;
            for (const Spot spot : series.spots) {
                for (char& letter : word_at(spot))
                    letter = letter == old ? fresh : exchanges && letter == fresh ? old : letter;
            }
        }
    }

    std::string cut(std::size_t index) {
        const InferredConstraints none;
        InputEditor editor(input_, none);
        const Dimension& dimension = input_.dimensions[index];
        const std::int64_t first = below(dimension.size);
        const std::int64_t count =
            is_bold_ && random_.chance(25) ? 1 + below(dimension.size - first) : 1;
        editor.drop(index, first, count,
                    random_.pick(std::array{Relabel::drop_mentions, Relabel::merge}));
        return std::move(editor).text();
    }

    /// What follows a word that is repeated: the same, a near value, or the new position.
    std::string copy_of(Spot spot, const Dimension& dimension, bool names_new_position) {
        const Field& field = input_.field_at(spot);
        if (!may_change(field) || name_at(spot).kind != Name::number) return word_at(spot);
        if (names_new_position && std::ranges::count(dimension.labels, spot) > 0)
            return std::to_string(dimension.size + field.first_label);
        return random_.chance(40) ? word_at(spot)
                                  : decimal_text(range_at(spot).nearest(another_number(spot)),
                                                 name_at(spot).digits);
    }

    /// One element is repeated. Words and lines are added to the ends of others, so that every spot
    /// keeps its place meanwhile.
    std::string grown(const Dimension& dimension) {
        const std::int64_t position = below(dimension.size);
        const bool names_new_position = random_.chance(60);
        if (dimension.count) word_at(*dimension.count) = std::to_string(dimension.size + 1);
        std::map<Spot, std::string> more_words;
        std::map<std::size_t, SplitInput> more_lines;
        for (const Run::Kind kind : {Run::Kind::letters, Run::Kind::words, Run::Kind::turns}) {
            for (const Run& run : dimension.runs) {
                if (run.kind != kind || run.size == 0) continue;
                const auto piece =
                    static_cast<std::size_t>(std::min(position * run.scale, run.size - 1));
                for (int copy = 0; copy < run.scale; ++copy) {
                    const Spot spot{run.start.line, run.start.word + piece};
                    if (kind == Run::Kind::letters) {
                        repeat_letter(run.start, piece);
                    } else if (kind == Run::Kind::words) {
                        more_words[spot] += " " + copy_of(spot, dimension, names_new_position);
                    } else {
                        const std::vector<std::size_t>& starts =
                            input_.match.blocks[run.block].starts;
                        for (std::size_t line = starts[piece]; line < starts[piece + 1]; ++line)
                            more_lines[starts[piece + 1] - 1].push_back(
                                copy_of_line(line, dimension, names_new_position, more_words));
                    }
                }
            }
        }
        for (const auto& [spot, more] : more_words) word_at(spot) += more;
        SplitInput all;
        for (std::size_t line = 0; line < lines_.size(); ++line) {
            all.push_back(lines_[line]);
            all.insert(all.end(), more_lines[line].begin(), more_lines[line].end());
        }
        return text_of_lines(all);
    }

    void repeat_letter(Spot spot, std::size_t index) {
        std::string& word = word_at(spot);
        const char letter =
            random_.chance(50) ? word[index] : random_.pick(input_.field_at(spot).alphabet);
        word.insert(index + (random_.chance(50) ? 1 : 0), 1, letter);
    }

    /// Only its last label names the new position, as the edge to a new leaf does.
    Words copy_of_line(std::size_t line, const Dimension& dimension, bool names_new_position,
                       const std::map<Spot, std::string>& more_words) {
        Words words(lines_[line].size());
        for (std::size_t word = words.size(); word-- > 0;) {
            const Spot spot{line, word};
            words[word] = copy_of(spot, dimension, names_new_position);
            if (std::ranges::count(dimension.labels, spot) > 0) names_new_position = false;
            if (more_words.contains(spot)) words[word] += more_words.at(spot);
        }
        return words;
    }

    const Format& format_;
    const ParsedInput& input_;
    const Repetition* cases_;
    bool is_bold_;
    Random random_;
    SplitInput lines_ = input_.lines;
};

}  // namespace

Mutator mutator_of(const Format& format, std::string_view input, Reach reach) {
    return [&format, reach, cases = block_of_cases(format),
            parsed = parse_input(format, input)](std::uint64_t seed) {
        return parsed ? Mutation(format, *parsed, cases, reach, seed).run() : "";
    };
}

std::string with_planted(const Format& format, std::string_view input, std::int64_t value,
                         std::uint64_t seed) {
    const std::optional<ParsedInput> parsed = parse_input(format, input);
    return parsed ? Mutation(format, *parsed, nullptr, Reach::any, seed).plant(value) : "";
}

}  // namespace cpkit::format
