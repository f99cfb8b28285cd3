#include <fmt/format.h>

#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "problems/rescue/model/format.hpp"
#include "problems/rescue/model/mistakes.hpp"
#include "problems/rescue/model/teaching.hpp"

namespace cpkit::rescue {
namespace {

// Fewer agreements than these could be chance.
constexpr int fewest_grids = 100;
constexpr int fewest_wrong_answers = 5;

struct Observation {
    Grid grid;
    Answer truth;
    std::string printed;  ///< Empty after a crash or a time-out.
    Answer said{};
    bool legible = false;  ///< `printed` is a time, or the program's word for Impossible.

    bool wrong() const { return !legible || said != truth; }
};

Observation observe(const Response& response) {
    const Grid grid = parse_grids(response.input).front();
    return {grid, least_time(grid),
            gave_an_answer(response.verdict) ? std::string(trim(response.output)) : ""};
}

/// The program's answers, read in its own spelling so that one slip does not hide another.
class Observations {
  public:
    Observations(Subject& subject, const std::vector<Grid>& grids) {
        std::vector<std::string> inputs;
        inputs.reserve(grids.size());
        for (const Grid& grid : grids) inputs.push_back(write_input({grid}));
        for (const Response& response : subject.ask(inputs)) all.push_back(observe(response));
        learn_word();
        for (Observation& seen : all) interpret(seen);
    }

    void interpret(Observation& seen) const {
        const auto number = parse_integer(seen.printed);
        const bool is_time = number && *number >= 0 && *number <= 2 * most_cells;
        seen.legible = is_time || seen.printed == word;
        if (is_time) seen.said = static_cast<int>(*number);
    }

    template <typename Test>
    int count(Test test) const {
        return static_cast<int>(std::count_if(all.begin(), all.end(), test));
    }

    std::vector<Observation> all;
    std::string word = to_text(Answer{});

  private:
    /// A number other than -1 is a missed case, not another spelling.
    void learn_word() {
        const auto sealed =
            std::find_if(all.begin(), all.end(), [](auto& seen) { return !seen.truth; });
        if (sealed == all.end()) return;
        const std::string& candidate = sealed->printed;
        const bool is_word =
            candidate == "-1" || (!candidate.empty() && !contains(candidate, "\n") &&
                                  candidate.find_first_of("0123456789") == std::string::npos);
        const int others =
            count([&](auto& seen) { return !seen.truth && seen.printed != candidate; });
        if (is_word && others == 0) word = candidate;
    }
};

std::optional<Finding> find_wording(const Observations& seen, const Observation& failure) {
    const int sealed = seen.count([](auto& one) { return !one.truth; });
    const int right_times = seen.count([](auto& one) { return one.truth && !one.wrong(); });
    if (failure.truth || failure.printed != seen.word || sealed < fewest_wrong_answers ||
        4 * right_times < std::ssize(seen.all)) {
        return std::nullopt;
    }
    return Finding{
        "wording",
        fmt::format("prints {} in place of \"Impossible\" on {} of {} grids with no route",
                    excerpt(seen.word), sealed, sealed)};
}

/// On how many grids the model gives the program's answer; 0 if on even one it cannot.
int agreements(const SearchMistake& model, const std::vector<Observation>& observations) {
    int agreed = 0;
    int undecided = 0;
    for (const Observation& seen : observations) {
        const std::optional<bool> agrees =
            can_answer(model.terrain(seen.grid), model.rules, seen.said);
        if (agrees == false || (!agrees && ++undecided > fewest_wrong_answers + agreed / 4))
            return 0;
        if (agrees) ++agreed;
    }
    return agreed;
}

std::optional<Finding> find_model(Observations seen, const Observation& failure) {
    // Most models fall at the first wrong answer.
    std::stable_partition(seen.all.begin(), seen.all.end(), [](auto& one) { return one.wrong(); });
    for (const SearchMistake& model : mistake_models()) {
        if (can_answer(model.terrain(failure.grid), model.rules, failure.said) != true) continue;
        if (const int agreed = agreements(model, seen.all); agreed >= fewest_grids) {
            return Finding{std::string(model.mistake),
                           fmt::format("answers like {0}, on {1} of {1} grids", model.description(),
                                       with_commas(agreed))};
        }
    }
    return std::nullopt;
}

/// Erasing guards has too many forms to list, but one signature: some guards go unpaid, and only
/// where a second route can reach them.
std::optional<Finding> find_erased_guards(Subject& subject, const Observations& seen,
                                          const Observation& failure) {
    const auto skips_guards = [](const Observation& one) {
        Grid unguarded = one.grid;
        unguarded.replace(guard, road);
        return one.said && one.said < one.truth && one.said >= least_time(unguarded);
    };
    const int wrong = seen.count([](auto& one) { return one.wrong(); });
    if (!skips_guards(failure) || seen.count(skips_guards) != wrong) return std::nullopt;
    const Observations trees(subject, one_route_grids());
    if (std::ssize(trees.all) < fewest_grids ||
        trees.count([](auto& one) { return one.wrong(); }) > 0) {
        return std::nullopt;
    }
    return Finding{"guard-erased",
                   fmt::format("leaves guards unpaid on {} of {} grids, but on none of {} where "
                               "there is only one route",
                               wrong, with_commas(std::ssize(seen.all)), trees.all.size())};
}

}  // namespace

std::optional<Finding> RescueTeaching::recognise(Subject& subject, const Response& failure) const {
    if (failure.verdict != Verdict::WA) return std::nullopt;
    const Observations seen(subject, probe_grids());
    Observation shown = observe(failure);
    seen.interpret(shown);
    if (std::ssize(seen.all) < fewest_grids || !shown.legible) return std::nullopt;
    if (!shown.wrong()) return find_wording(seen, shown);

    if (seen.count([](auto& one) { return !one.legible; }) > 0 ||
        seen.count([](auto& one) { return one.wrong(); }) < fewest_wrong_answers) {
        return std::nullopt;
    }
    if (auto found = find_model(seen, shown)) return found;
    return find_erased_guards(subject, seen, shown);
}

}  // namespace cpkit::rescue
