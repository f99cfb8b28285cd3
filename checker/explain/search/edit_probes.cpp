// How the search gets new expressions from its sites.

#include <utility>

#include "checker/explain/search/edit_search.hpp"

namespace cpkit {

std::vector<AimedEdit> EditSearch::run_probe(Runner& runner, std::size_t probe,
                                             const StopToken& deadline) {
    constexpr std::size_t most_failures = 10;
    constexpr std::size_t most_passes = 16;
    const Run run = runner_for(runner, probe);
    const auto steer = [&](const Observed& on, const Steering& steering) {
        RunOrder order = on.brief_order();
        order.steering = steering;
        return deadline.stopped() ? QuickRun{} : run(on, order);
    };
    Target target{inquiry_.problem(), {baseline_.failing.data()}, steer, "", {}, hints_.is_cpp};
    for (const std::int64_t limit : hints_.limits)
        target.constants.insert(target.constants.end(), {limit, limit + 1});
    const auto take = [&](const auto& examples, std::size_t i) {
        constexpr double cheap_allowance = 0.05;
        if (i < examples.size() && examples[i].allowance < cheap_allowance)
            target.examples.push_back(&examples[i]);
    };
    for (std::size_t i = 0; i < most_passes; ++i) {
        if (i + 1 < most_failures) take(baseline_.failing, i + 1);
        take(counterexamples_, i);
        take(baseline_.passing, i);
    }
    target.characters = characters_of(outline_, target.examples);
    const auto& [site, length] = probes_.at(probe);
    return aim_at(site, length, target);
}

/// The probe gets one more turn, after likelier edits have had theirs.
void EditSearch::take_aimed(std::size_t probe, std::vector<AimedEdit>& aimed) {
    for (auto& [edit, steering] : aimed) {
        if (leads_.clues.contains(edit.line)) edit.weight *= favour;
        steered_[add(std::move(edit), ready_)] = {probe, steering};
    }
    if (std::exchange(probes_.at(probe).length, Length::long_ones) == Length::long_ones) return;
    edits_[probe].weight /= 4;
    ready_.push_back(probe);
}

}  // namespace cpkit
