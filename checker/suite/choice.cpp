#include "checker/suite/choice.hpp"

#include <set>

#include "checker/judge/test_plan.hpp"
#include "checker/problem/spec_plan.hpp"

namespace cpkit {

ChosenTests choose_tests(Session& session, std::vector<Test> planned, std::uint64_t seed) {
    constexpr std::size_t most_large = 26;
    constexpr std::size_t fewest_small = 10;
    constexpr std::size_t large_input = 4000;
    std::vector<Test> kept;
    std::vector<Test> small;
    std::vector<Test> large;
    const std::size_t planned_count = planned.size();
    for (Test& test : planned) {
        test.name.erase(0, test.name.find('-') + 1);
        const bool is_fixed = !test.is_automatic || !test.recipe || test.name == "smallest" ||
                              test.recipe->parameters.contains(subtask_parameter);
        const bool is_large =
            test.recipe && test.recipe->at_limits && test.input.size() > large_input;
        // A subtask's limits may leave two recipes only one input.
        if (!is_fixed || !test.is_automatic ||
            std::ranges::count(kept, test.input, &Test::input) == 0)
            (is_fixed ? kept : is_large ? large : small).push_back(std::move(test));
    }
    std::set<std::string> planned_names;
    for (const std::vector<Test>* list : {&kept, &small, &large}) {
        for (const Test& test : *list) planned_names.insert(test.name);
    }

    session.progress().update({tr("Building the reference to be watched")});
    const Observer observer(session, nullptr);
    const auto room_beside = [&](std::size_t taken) {
        return most_chosen_tests - std::min(taken, most_chosen_tests);
    };
    if (!large.empty())
        large = choose_large_tests(
            session, observer, std::move(large),
            std::clamp(room_beside(kept.size()) * 3 / 5, fewest_small, most_large),
            derive_seed(seed, 1));
    ChosenTests chosen{kept, {}};
    Strength& strength = chosen.strength;
    small = choose_small_tests(session, observer, kept, small,
                               std::max(room_beside(kept.size() + large.size()), fewest_small),
                               derive_seed(seed, 2), strength);
    std::ranges::move(small, std::back_inserter(chosen.tests));
    std::ranges::move(large, std::back_inserter(chosen.tests));
    strength.dropped = static_cast<std::int64_t>(planned_count);
    for (std::size_t i = 0; i < chosen.tests.size(); ++i) {
        Test& test = chosen.tests[i];
        strength.dropped -= i < kept.size() || planned_names.contains(test.name) ? 1 : 0;
        ++strength.answers[observer.kind_of(test.answer)];
        test.name = numbered_name(i, test.name);
    }
    return chosen;
}

}  // namespace cpkit
