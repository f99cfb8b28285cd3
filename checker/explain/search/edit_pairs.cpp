// Which two edits the search tries at once.

#include <cmath>

#include "checker/explain/search/edit_search.hpp"

namespace cpkit {

/// Those that mend some failures, or bring the output nearer: two a line.
std::vector<std::size_t> EditSearch::promising_edits(bool may_break) const {
    constexpr std::size_t most = 5;
    std::multimap<double, std::size_t, std::greater<>> by_promise;
    for (std::size_t i = 0; i < edits_.size(); ++i) {
        const Trial& trial = trials_[i];
        const double gain = trial.fixed > 0 ? trial.merit() : trial.nearer / 4;
        if (gain > 0 && (may_break || trial.broken == 0) &&
            (trial.first_miss != nullptr || trial.failed_check))
            by_promise.emplace(gain * std::pow(edits_[i].weight, 0.4), i);
    }
    std::vector<std::size_t> chosen;
    std::multiset<int> lines;
    for (const auto& [promise, edit] : by_promise) {
        if (chosen.size() == most || lines.count(edits_[edit].line) == 2) continue;
        lines.insert(edits_[edit].line);
        chosen.push_back(edit);
    }
    return chosen;
}

void EditSearch::add_pair(std::size_t first, std::size_t second, double weight) {
    std::optional<Edit> both = joined(edits_[first], edits_[second], weight);
    if (!both) return;
    const auto held = server_of_.find(first);
    const bool is_held =
        held != server_of_.end() && held->second->join(edits_.size(), first, second);
    const std::size_t pair = add(std::move(*both), is_held ? ready_ : waiting_);
    pairs_[pair] = {first, second};
    if (is_held) server_of_[pair] = held->second;
}

void EditSearch::add_pairs() {
    constexpr double least_second_weight = 0.05;
    constexpr std::size_t most_seconds = 700;
    constexpr std::size_t most_partners = 50;
    constexpr double share = 0.03;
    Queue seconds;
    Queue widenings;
    for (std::size_t i = 0; i < edits_.size(); ++i) {
        if (edits_[i].subject == &subjects::narrow_type && edits_[i].splices.size() > 1)
            widenings.push_back(i);
        if (edits_[i].weight >= least_second_weight && trials_[i].was_run() &&
            server_of_.contains(i))
            seconds.push_back(i);
    }
    sort(seconds);
    seconds.resize(std::min(seconds.size(), most_seconds));
    const auto capped = [&](std::size_t edit) { return std::min(edits_[edit].weight, 1.0); };
    const std::size_t singles = edits_.size();
    const std::vector<std::size_t> harmless = promising_edits(false);
    // A slip is often made twice on one line, and mending half of it may break other inputs.
    for (const std::size_t first : promising_edits(true)) {
        for (std::size_t second = 0; second < singles; ++second) {
            if (edits_[second].line == edits_[first].line &&
                edits_[second].subject == edits_[first].subject && server_of_.contains(second))
                add_pair(first, second, share * std::sqrt(capped(first) * capped(second)));
        }
    }
    for (const std::size_t first : harmless) {
        for (const std::size_t second : seconds)
            add_pair(first, second, share * std::sqrt(capped(first)) * capped(second));
        // What the fuller check finds is most often an overflow, which small examples never show.
        if (trials_[first].failed_check && !widenings.empty())
            add_pair(first, widenings.back(), urgent_weight);
    }
    seconds.resize(std::min(seconds.size(), most_partners));
    for (std::size_t i = 0; i < seconds.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            add_pair(seconds[j], seconds[i], share / 8 * capped(seconds[i]) * capped(seconds[j]));
    }
    sort(ready_);
    sort(waiting_);
    if (!baseline_.can_use_server())
        std::ranges::copy(std::exchange(waiting_, {}), std::back_inserter(alone_));
    sort(alone_);
}

}  // namespace cpkit
