#include <fmt/core.h>

#include <algorithm>

#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/puzzle/abilities.hpp"

namespace cpkit {
namespace {

// Fewer agreements than these could be chance.
constexpr int fewest_agreements = 100;
constexpr int fewest_wrong_answers = 5;

/// The suspects of each mistake.
using LineUp = std::vector<std::vector<Suspect>>;

LineUp line_up(std::vector<Suspect> suspects) {
    LineUp groups;
    for (Suspect& suspect : suspects) {
        if (groups.empty() || groups.back().front().mistake != suspect.mistake)
            groups.emplace_back();
        groups.back().push_back(std::move(suspect));
    }
    return groups;
}

/// Small cases, chosen to set the mistakes apart. Most random ones show none of them, so cases are
/// sorted by who agrees with whom on them, and each such pattern gets an equal share.
std::vector<std::string> choose_probes(const PuzzleRules& rules, const LineUp& groups) {
    constexpr std::size_t drawn = 2400;
    const std::size_t wanted = rules.traits.most_cases > 1 ? 600 : 200;
    std::vector<Family> families = rules.families();
    std::erase_if(families, [](const Family& family) { return family.weight < 2; });
    std::map<std::vector<std::ptrdiff_t>, std::vector<std::string>> by_pattern;
    for (std::size_t index = 0; index < drawn; ++index) {
        const Family& family = families[index % families.size()];
        const int side =
            std::max({rules.traits.square ? 4 : 7, family.smallest.rows, family.smallest.cols});
        const Puzzle puzzle =
            rules.generate({family.name, Size{side, side}, true, 1, index}).front();
        const std::string input = rules.write({puzzle});
        std::vector<std::string> outputs{rules.answer(puzzle)};
        std::vector<std::ptrdiff_t> pattern{rules.best(puzzle) ? 0 : 1};
        for (const std::vector<Suspect>& forms : groups) {
            const std::string output = forms[scramble(index) % forms.size()].typical_output(puzzle);
            outputs.push_back(rules.check(input, outputs.front(), output) ? output
                                                                          : outputs.front());
            pattern.push_back(std::find(outputs.begin(), outputs.end(), outputs.back()) -
                              outputs.begin());
        }
        by_pattern[pattern].push_back(input);
    }
    std::vector<std::string> probes;
    for (std::size_t turn = 0; turn < drawn && probes.size() < wanted; ++turn) {
        for (const auto& [pattern, inputs] : by_pattern) {
            if (turn < inputs.size() && probes.size() < wanted) probes.push_back(inputs[turn]);
        }
    }
    return probes;
}

struct Testimony {
    Puzzle puzzle;
    std::string output;
};

/// On how many cases the suspect gives the program's output; 0 if on even one it cannot.
int agreements(const Suspect& suspect, const std::vector<Testimony>& heard) {
    int agreed = 0;
    int undecided = 0;
    for (const auto& [puzzle, output] : heard) {
        const std::optional<bool> agrees = suspect.could_print(puzzle, output);
        // The first is the failure to be explained.
        if (agrees == false ||
            (!agrees && (agreed == 0 || ++undecided > fewest_wrong_answers + agreed / 4)))
            return 0;
        if (agrees) ++agreed;
    }
    return agreed;
}

/// A right program but for its word for no route, if that is what the failure shows.
std::vector<Suspect> misspelling(const PuzzleRules& rules, const Puzzle& puzzle,
                                 std::string_view output) {
    const std::string word(trim(output));
    if (rules.best(puzzle) || word.empty() ||
        (word != "-1" && word.find_first_of("0123456789\n") != std::string::npos))
        return {};
    const auto print = [&rules, word](const Puzzle& other) {
        return rules.best(other) ? rules.answer(other) : word;
    };
    return {{"wording",
             fmt::format("a right program that prints {} for {}", excerpt(word),
                         excerpt(rules.traits.no_route)),
             print, [print](const Puzzle& other, std::string_view printed) {
                 return trim(print(other)) == trim(printed);
             }}};
}

}  // namespace

std::optional<Finding> PuzzleTeaching::recognise(Subject& subject, const Response& failure) const {
    if (failure.verdict != Verdict::WA) return std::nullopt;
    LineUp groups = line_up(rules_.suspects());
    std::vector<Response> responses = subject.ask(choose_probes(rules_, groups));
    // Most suspects fall at the first wrong answer.
    const auto first_right =
        std::stable_partition(responses.begin(), responses.end(),
                              [](const Response& one) { return one.verdict != Verdict::AC; });
    const auto ended_badly = [](const Response& one) { return one.verdict != Verdict::WA; };
    if (first_right - responses.begin() < fewest_wrong_answers ||
        std::any_of(responses.begin(), first_right, ended_badly))
        return std::nullopt;

    std::vector<Testimony> heard{{rules_.parse(failure.input).front(), failure.output}};
    for (const Response& response : responses)
        heard.push_back({rules_.parse(response.input).front(), response.output});
    groups.push_back(misspelling(rules_, heard.front().puzzle, failure.output));

    std::optional<Finding> found;
    for (const std::vector<Suspect>& forms : groups) {
        for (const Suspect& suspect : forms) {
            const int agreed = agreements(suspect, heard);
            if (agreed < fewest_agreements) continue;
            // To choose between two mistakes that both fit would be a guess.
            if (found) return std::nullopt;
            found = {suspect.mistake, fmt::format("answers like {0}, on {1} of {1} grids",
                                                  suspect.description, agreed)};
            break;
        }
    }
    return found;
}

}  // namespace cpkit
