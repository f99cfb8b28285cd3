#include "checker/format/outline.hpp"

#include <algorithm>
#include <functional>

#include "checker/base/text.hpp"

namespace cpkit::format {
namespace {

struct Cursor {
    const Lines* lines;
    std::size_t at = 0;
    Latest latest{};

    std::size_t left() const { return lines->size() - at; }

    /// Nothing if the lines cannot hold that many turns.
    std::optional<std::size_t> turns(const Count& count) const {
        const auto value = value_of(count.variable, *lines, latest);
        if (!value || *value < -count.offset ||
            *value > static_cast<std::int64_t>(left()) - count.offset) {
            return std::nullopt;
        }
        return static_cast<std::size_t>(*value + count.offset);
    }
};

/// Moves the cursor past one part, adding to `record` if there is one.
bool advance(const Part& part, Cursor& cursor, Match* record,
             std::optional<std::size_t> block = {}) {
    if (!part.repeats()) {
        if (cursor.left() == 0) return false;
        cursor.latest[part.id] = static_cast<std::uint32_t>(cursor.at++);
        if (record != nullptr) record->lines.push_back({part.id, block, cursor.latest});
        return true;
    }
    std::size_t turns = 0;
    if (part.count) {
        const std::optional<std::size_t> stated = cursor.turns(*part.count);
        if (!stated) return false;
        turns = *stated;
    }
    const bool of_single_lines = part.body.size() == 1 && !part.body[0].repeats();
    if (record == nullptr && part.count && of_single_lines) {
        cursor.at += turns;
        return true;
    }

    std::size_t own = 0;
    if (record != nullptr) {
        own = record->blocks.size();
        const int depth = block ? record->blocks[*block].depth + 1 : 0;
        record->blocks.push_back(
            {part.id, part.count, cursor.latest, depth, of_single_lines, {cursor.at}});
    }
    for (std::size_t turn = 0; part.count ? turn < turns : cursor.left() > part.closing_lines;
         ++turn) {
        for (const Part& inner : part.body) {
            if (!advance(inner, cursor, record, own)) return false;
        }
        if (record != nullptr) record->blocks[own].starts.push_back(cursor.at);
    }
    return true;
}

/// Builds outlines part by part, reading all the samples in step. A repetition's body is guessed
/// from its first turn, and kept only if the other turns fit too.
class OutlineSearch {
  public:
    OutlineSearch(const std::vector<Lines>& samples, std::size_t parts, bool open_ended)
        : parts_(parts) {
        State start;
        for (const Lines& sample : samples) start.cursors.push_back({&sample});
        const Next finish = [&](const State& state) { keep_if_whole(state); };
        if (!open_ended) {
            grow(start, 0, finish);
            return;
        }
        const Next end_openly = [&](const State& state) { add_open_ending(state, finish); };
        end_openly(start);
        grow(start, 0, end_openly);
    }

    std::vector<Outline> found;

  private:
    struct State {
        Outline parts;
        std::vector<Cursor> cursors;
        std::vector<Variable> scope;
        std::size_t used = 0;
    };
    using Next = std::function<void(const State&)>;

    void keep_if_whole(const State& state) {
        constexpr std::size_t most_found = 40;
        const auto ended = [](const Cursor& cursor) { return cursor.left() == 0; };
        if (state.used == parts_ &&
            std::all_of(state.cursors.begin(), state.cursors.end(), ended) &&
            found.size() < most_found) {
            found.push_back(state.parts);
        }
    }

    /// Calls `next` with every longer sequence of parts.
    void grow(const State& state, int depth, const Next& next) {
        constexpr int deepest = 3;
        if (state.used >= parts_ || --steps_left_ < 0) return;
        const Next go_on = [&](const State& longer) {
            next(longer);
            grow(longer, depth, next);
        };
        add_line(state, go_on);
        if (depth == deepest || state.used + 2 > parts_) return;
        for (const Variable variable : state.scope) {
            for (const int offset : {0, -1, 1}) {
                add_repetition(state, {state.used, {}, Count{variable, 1, offset}}, depth, go_on);
            }
        }
    }

    static void add_line(State state, const Next& next) {
        // The numbers of a longer line are data, not counts.
        constexpr std::size_t longest_header = 6;
        const Part line{state.used++};
        std::size_t shortest = longest_header;
        std::size_t longest = 0;
        for (Cursor& cursor : state.cursors) {
            if (!advance(line, cursor, nullptr)) return;
            const std::size_t words = (*cursor.lines)[cursor.at - 1].size();
            shortest = std::min(shortest, words);
            longest = std::max(longest, words);
        }
        for (std::size_t word = 0; shortest == longest && word < shortest; ++word) {
            state.scope.push_back({line.id, word});
        }
        state.parts.push_back(line);
        next(state);
    }

    void add_repetition(const State& state, const Part& repetition, int depth, const Next& next) {
        State inside{{}, {}, state.scope, state.used + 1};
        std::size_t most_turns = 0;
        for (const Cursor& cursor : state.cursors) {
            const auto turns =
                repetition.count
                    ? cursor.turns(*repetition.count)
                    : cursor.left() - std::min(cursor.left(), repetition.closing_lines);
            if (!turns) return;
            if (*turns > 0) inside.cursors.push_back(cursor);
            most_turns = std::max(most_turns, *turns);
        }
        if (most_turns < 2) return;

        grow(inside, depth + 1, [&](const State& body) {
            // A turn that may be empty would never reach the end.
            if (!repetition.count && body.parts.front().repeats()) return;
            State after = state;
            after.used = body.used;
            after.parts.emplace_back(repetition).body = body.parts;
            for (Cursor& cursor : after.cursors) {
                if (!advance(after.parts.back(), cursor, nullptr)) return;
            }
            next(after);
        });
    }

    /// Up to the end of the file, or up to a closing line such as "0 0".
    void add_open_ending(const State& state, const Next& finish) {
        const Lines& first = *state.cursors.front().lines;
        const auto ends_alike = [&](const Cursor& cursor) {
            return !cursor.lines->empty() && cursor.lines->back() == first.back();
        };
        if (first.empty() || !std::all_of(state.cursors.begin(), state.cursors.end(), ends_alike) ||
            state.cursors.size() == 1) {
            add_repetition(state, {state.used}, 0, finish);
            return;
        }
        add_repetition(state, {state.used, {}, {}, 1}, 0, [&](const State& repeated) {
            if (repeated.used < parts_) add_line(repeated, finish);
        });
    }

    std::size_t parts_;
    int steps_left_ = 20'000;
};

}  // namespace

bool is_all_numbers(std::string_view text) {
    return text.find_first_not_of("0123456789+-.e \t\r") == std::string_view::npos &&
           text.find_first_of("0123456789") != std::string_view::npos;
}

Lines split_input(std::string_view input, bool keep_spaces) {
    Lines lines;
    for (const std::string_view line : split_lines(input)) {
        const std::vector<std::string_view> words = split_words(line);
        if (keep_spaces && !line.empty() && !is_all_numbers(line)) {
            lines.push_back({std::string(line)});
        } else {
            lines.emplace_back(words.begin(), words.end());
        }
    }
    return lines;
}

bool has_telling_spaces(std::string_view input) {
    const std::vector<std::string_view> lines = split_lines(input);
    return std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
        return !trim(line).empty() && !is_all_numbers(line) &&
               (line.starts_with(' ') || contains(trim(line), "  "));
    });
}

std::optional<std::int64_t> as_integer(std::string_view word) {
    const bool padded = word.size() > 1 && (word.starts_with('0') || word.starts_with("-0"));
    return padded ? std::nullopt : parse_integer(word);
}

std::optional<std::int64_t> value_of(Variable variable, const Lines& lines, const Latest& latest) {
    const Words& words = lines[latest[variable.part]];
    return variable.word < words.size() ? as_integer(words[variable.word]) : std::nullopt;
}

std::optional<Match> match(const Outline& outline, const Lines& lines) {
    Match record;
    Cursor cursor{&lines};
    for (const Part& part : outline) {
        if (!advance(part, cursor, &record)) return std::nullopt;
    }
    return cursor.left() == 0 ? std::optional(std::move(record)) : std::nullopt;
}

std::vector<Outline> find_outlines(const std::vector<Lines>& samples, std::size_t parts,
                                   bool open_ended) {
    return OutlineSearch(samples, parts, open_ended).found;
}

}  // namespace cpkit::format
