#include "checker/base/message_catalogue.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include "checker/base/errors.hpp"
#include "checker/base/pattern.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/base/yaml_file.hpp"

namespace cpkit {
namespace {

using Template = MessageCatalogue::Template;

bool is_latin_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

/// Without what stands in double quotes, which is a user's. Nothing if a quote is left open.
std::optional<std::string> outside_quotes(std::string_view text) {
    std::string outside;
    bool is_quoted = false;
    for (const char c : text) {
        if (c == '"') is_quoted = !is_quoted;
        if (!is_quoted && c != '"') outside += c;
    }
    return is_quoted ? std::nullopt : std::optional(outside);
}

int letters_in(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, is_latin_letter));
}

int english_words_in(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(split_words(text), [](std::string_view word) {
        word = word.substr(0, word.find_last_not_of(".,:;?!") + 1);
        return word.size() > 1 && letters_in(word) == std::ssize(word);
    }));
}

/// A comma may also stand within a pair of numbers.
bool ends_name(char c, std::string_view joint) {
    return is_latin_letter(c) || (joint == ", " && c >= '0' && c <= '9');
}

/// Words with a capital are more often a name than prose.
int small_words_in(std::string_view text) {
    static const Pattern capitalised(R"(\b[A-Z][a-z]+\b)");
    return english_words_in(capitalised.replace(text, "_"));
}

bool holds_two_sentences(std::string_view text) {
    for (std::size_t at = text.find(". "); at < text.size(); at = text.find(". ", at + 1)) {
        // An initial or a title, as in J. Smith and Dr. Lee, ends no sentence.
        const std::size_t word = text.find_last_of(" /.", at == 0 ? 0 : at - 1) + 1;
        if (at - word <= 2 && std::isupper(static_cast<unsigned char>(text[word])) != 0) continue;
        if (at + 2 < text.size() && std::isupper(static_cast<unsigned char>(text[at + 2])) != 0)
            return true;
    }
    return false;
}

/// Before a colon, one small word is a file or a student, though it be "error" or "missing".
bool is_name_of_place(std::string_view text) {
    return !contains(text, " ") && to_lower(text) == text;
}

/// The longer the pause, the more a mark counts.
int punctuation_in(std::string_view text) {
    const std::string spaced = outside_quotes(text).value_or("") + " ";
    int weight = 0;
    for (std::size_t at = 0; at + 1 < spaced.size(); ++at) {
        const std::size_t mark = std::string_view(",;:.").find(spaced[at]);
        if (mark != std::string_view::npos && spaced[at + 1] == ' ') weight += 1 << mark;
        if (spaced[at] == ' ' && spaced[at + 1] == '(') ++weight;
    }
    return weight;
}

/// Removes {0} or {0:t} from the start of a template, and gives its number.
std::optional<std::size_t> take_reference(std::string_view& chinese, bool& is_wording) {
    if (chinese.size() < 3 || chinese[0] != '{' || chinese[1] < '0' || chinese[1] > '9')
        return std::nullopt;
    is_wording = chinese.substr(2).starts_with(":t}");
    if (!is_wording && chinese[2] != '}') return std::nullopt;
    const auto number = static_cast<std::size_t>(chinese[1] - '0');
    chinese.remove_prefix(is_wording ? 5 : 3);
    return number;
}

Template parse_template(std::string_view english) {
    Template parsed;
    while (!english.empty()) {
        bool ignored = false;
        const std::size_t close = english.find('}');
        if (const std::optional<std::size_t> part = take_reference(english, ignored)) {
            parsed.slots.push_back({*part});
        } else if (english.starts_with("{}") || english.starts_with("{#}") ||
                   (english.starts_with("{:") && close < english.size())) {
            parsed.slots.push_back(
                {parsed.slots.size(), contains("#fgd", english.substr(close - 1, 1))});
            english.remove_prefix(close + 1);
        } else {
            parsed.texts.back() += english[0];
            english.remove_prefix(1);
            continue;
        }
        parsed.texts.emplace_back();
    }
    return parsed;
}

/// Chinese has a space beside a Latin word or a number, and none elsewhere.
void append_spaced(std::string& text, std::string_view more) {
    const auto is_han = [](std::string_view rest) {
        const char32_t c = take_character(rest);
        return c >= 0x4E00 && c <= 0x9FFF;
    };
    const auto is_latin = [](char c) { return c > ' ' && c < 0x7F; };
    if (text.empty() || more.empty()) {
        text += more;
        return;
    }
    constexpr std::size_t han_bytes = 3;
    const bool ends_in_han =
        text.size() >= han_bytes && is_han(std::string_view(text).substr(text.size() - han_bytes));
    if ((ends_in_han && is_latin(more.front())) || (is_latin(text.back()) && is_han(more)))
        text += ' ';
    text += more;
}

}  // namespace

/// Finds the reading of one message that leaves the least of it in English.
class MessageCatalogue::Search {
  public:
    struct Reading {
        std::string text;
        int cost = 0;          ///< Letters of names, and three times those of words with no entry.
        bool is_whole = true;  ///< No words lack an entry.
        int strain = 0;        ///< From punctuation inside slots. It decides between equal costs.

        void count_in(const Reading& part) {
            cost += part.cost;
            strain += part.strain;
            is_whole = is_whole && part.is_whole;
        }
    };

    explicit Search(const MessageCatalogue& catalogue) : catalogue_(catalogue) {}

    const Reading& read(std::string_view text) {
        if (const auto known = readings_.find(text); known != readings_.end()) return known->second;
        const std::string outside = outside_quotes(text).value_or(std::string(text));
        const int letters = letters_in(outside);
        const auto& [key, best] = *readings_
                                       .emplace(text, Reading{std::string(text), 3 * letters,
                                                              english_words_in(outside) == 0})
                                       .first;
        Reading found = best;
        if (const auto entry = catalogue_.whole_.find(text); entry != catalogue_.whole_.end()) {
            found = {entry->second};
        } else if (letters > 0 && readings_.size() < most_readings) {
            for (const Template& entry_with_slots : catalogue_.templates_)
                match(entry_with_slots, key, found);
            read_as_clause(key, found);
            read_as_series(key, found);
        }
        return readings_.find(text)->second = std::move(found);
    }

  private:
    /// Bounds the work on a long list.
    static constexpr std::size_t most_readings = 2000;

    static void offer(Reading reading, Reading& best) {
        if (std::pair(reading.cost, reading.strain) < std::pair(best.cost, best.strain))
            best = std::move(reading);
    }

    /// A clause may have been given a capital and a full stop.
    void read_as_clause(std::string_view text, Reading& best) {
        if (text.ends_with('.') && !text.ends_with("..")) {
            Reading clause = read(text.substr(0, text.size() - 1));
            if (clause.text != text.substr(0, text.size() - 1)) {
                clause.text += clause.text.ends_with("。") ? "" : "。";
                offer(std::move(clause), best);
            }
        }
        const std::string lower = to_lower(text.substr(0, 1)).append(text.substr(1));
        // A word in capitals, such as FOLDER, has not been given one.
        if (lower == text || to_lower(text.substr(1, 1)) != text.substr(1, 1)) return;
        // The capital may be a name's own, which must stay.
        const Reading& clause = read(lower);
        if (!clause.text.starts_with(lower.substr(0, lower.find_first_of(" :,"))))
            offer(clause, best);
    }

    /// Sentences in a row, the items of a list, or a place and what is said of it.
    void read_as_series(std::string_view text, Reading& best) {
        struct Joint {
            std::string_view english;
            std::string_view chinese;
            std::size_t kept;  ///< How much of it stays with the part before.
        };
        static constexpr std::array<Joint, 7> joints{{{". ", "", 1},
                                                      {"? ", "", 1},
                                                      {": ", "：", 0},
                                                      {"; ", "；", 0},
                                                      {", ", "，", 0},
                                                      {" and ", "和", 0},
                                                      {" or ", "或", 0}}};
        for (const auto& [english, chinese, kept] : joints) {
            for (std::size_t at = text.find(english);
                 at < text.size() && best.cost + best.strain > 0; at = text.find(english, at + 1)) {
                const std::string_view head = text.substr(0, at + kept);
                const std::string_view tail = text.substr(at + english.size());
                if (!outside_quotes(head)) continue;
                Reading first = read(head);
                if (english == ": " &&
                    (first.text == head ? english_words_in(head) <= 1 : is_name_of_place(head)))
                    first = {std::string(head), letters_in(head)};
                const bool may_stand_alone = kept > 0 || english == ": " || english == "; ";
                if (!first.is_whole && !may_stand_alone) continue;
                const Reading& rest = read(tail);
                const bool is_unchanged =
                    first.text == head && rest.text == tail && letters_in(english) == 0;
                if (is_unchanged || (!rest.is_whole && !may_stand_alone)) continue;
                if (kept > 0 && first.text == head) first.text += ' ';
                // Between two names, as in "Tom and Jerry" or "Li, Ming", it may be part of one.
                const bool joins_names =
                    !may_stand_alone && !first.text.empty() && !rest.text.empty() &&
                    ends_name(first.text.back(), english) && ends_name(rest.text.front(), english);
                append_spaced(first.text, joins_names ? english : chinese);
                append_spaced(first.text, rest.text);
                first.count_in(rest);
                // A mark before what stays as it is may be part of a name, or of code.
                if (rest.text == tail) first.strain += punctuation_in(english);
                offer(std::move(first), best);
            }
        }
    }

    void match(const Template& entry, std::string_view text, Reading& best) {
        if (!text.starts_with(entry.texts.front()) || !text.ends_with(entry.texts.back())) return;
        std::vector<std::string_view> parts;
        cut(entry, text.substr(entry.texts.front().size()), parts, best);
    }

    /// Tries each way to cut what is left of a message into the template's remaining slots.
    void cut(const Template& entry, std::string_view rest, std::vector<std::string_view>& parts,
             Reading& best) {
        if (parts.size() == entry.slots.size()) {
            if (!rest.empty()) return;
            if (std::optional<Reading> reading = fill(entry, parts)) offer(*reading, best);
            return;
        }
        const std::string& next = entry.texts[parts.size() + 1];
        const bool is_last = parts.size() + 1 == entry.slots.size();
        const bool is_number = entry.slots[parts.size()].is_number;
        for (std::size_t at = is_last ? rest.rfind(next) : rest.find(next);
             at <= rest.size() && ++cuts_ < most_cuts; at = rest.find(next, at + 1)) {
            const std::string_view part = rest.substr(0, at);
            if (is_number && part.find_first_not_of("0123456789,.-+e") < at) break;
            if (is_number && part.find_first_of("0123456789") >= at) continue;
            parts.push_back(part);
            cut(entry, rest.substr(at + next.size()), parts, best);
            parts.pop_back();
        }
    }

    /// Nothing where the template would fit only by chance, as "It {}." fits much prose.
    std::optional<Reading> read_part(const Template& entry, std::size_t index,
                                     std::string_view part) {
        const std::string& before = entry.texts[index];
        // A line of code is set off by more spaces than one.
        if (before.ends_with("  ")) return Reading{std::string(part)};
        const bool is_place = entry.texts[index + 1].starts_with(": ");
        const bool is_set_off = is_place || before.ends_with(": ");
        const bool is_distinct = english_words_in(join(entry.texts, " ")) >= 3;
        if (entry.slots[index].is_wording && !(is_place && is_name_of_place(part))) {
            Reading reading = read(part);
            // A word with no entry is a name.
            if (reading.text == part && !contains(part, " "))
                reading = {reading.text, 2 * letters_in(part)};
            if (!is_set_off) reading.strain += punctuation_in(part);
            return reading.is_whole || is_set_off || is_distinct ? std::optional(reading)
                                                                 : std::nullopt;
        }
        const std::string outside =
            before.ends_with('"') ? "" : outside_quotes(part).value_or(std::string(part));
        if (!is_set_off && (holds_two_sentences(outside) ||
                            (!is_distinct && small_words_in(replace_all(outside, ", ", ",")) > 2)))
            return std::nullopt;
        // What follows a colon is expected to be long, and another program's words.
        if (before.ends_with(": "))
            return Reading{std::string(part), 0, true,
                           int{holds_two_sentences(outside) || outside.ends_with('.')}};
        return Reading{std::string(part), letters_in(outside), true, punctuation_in(outside)};
    }

    std::optional<Reading> fill(const Template& entry, const std::vector<std::string_view>& parts) {
        Reading whole;
        std::map<std::size_t, std::string> filled;
        for (std::size_t at = 0; at < parts.size(); ++at) {
            const std::optional<Reading> reading = read_part(entry, at, parts[at]);
            if (!reading) return std::nullopt;
            filled.emplace(entry.slots[at].part, reading->text);
            whole.count_in(*reading);
        }
        for (std::string_view rest = entry.chinese; !rest.empty();) {
            bool is_wording = false;
            if (const std::optional<std::size_t> number = take_reference(rest, is_wording)) {
                append_spaced(whole.text, filled[*number]);
                continue;
            }
            const std::string_view text = rest.substr(0, rest.find('{', 1));
            append_spaced(whole.text, text);
            rest.remove_prefix(text.size());
        }
        return whole;
    }

    static constexpr int most_cuts = 200'000;

    const MessageCatalogue& catalogue_;
    std::map<std::string, Reading, std::less<>> readings_;
    int cuts_ = 0;
};

void MessageCatalogue::add(const std::string& english, const std::string& chinese) {
    // A sentence may lose its full stop to become part of another.
    if (const std::string_view stop = "。"; english.ends_with('.') && chinese.ends_with(stop)) {
        const std::string clause = english.substr(0, english.size() - 1);
        if (!whole_.contains(clause) && english_words_in(clause) >= 3)
            add(clause, chinese.substr(0, chinese.size() - stop.size()));
    }
    Template entry = parse_template(english);
    whole_[english] = chinese;
    if (entry.slots.empty()) return;
    entry.chinese = chinese;
    for (std::string_view rest = chinese; !rest.empty();) {
        bool is_wording = false;
        const std::optional<std::size_t> number = take_reference(rest, is_wording);
        if (!number) {
            rest.remove_prefix(1);
            continue;
        }
        const auto slot = std::ranges::find(entry.slots, *number, &Slot::part);
        if (slot == entry.slots.end())
            throw UsageError(fmt::format("the English has no part {}", *number));
        slot->is_wording = is_wording;
    }
    templates_.push_back(entry);
    if (english.starts_with("{#} ") && entry.slots.size() == 1) {
        entry.texts.back() += 's';
        templates_.push_back(std::move(entry));
    }
}

void MessageCatalogue::add_file(const fs::path& file) {
    for (const auto& [english, chinese] : YamlValue::load(file).entries()) {
        const std::string text = chinese.text();
        try {
            add(english, text);
        } catch (const UsageError& error) {
            chinese.fail(error.what());
        }
    }
}

std::string MessageCatalogue::translate(std::string_view english) const {
    constexpr std::size_t longest = 4000;
    return english.size() > longest ? std::string(english) : Search(*this).read(english).text;
}

}  // namespace cpkit
