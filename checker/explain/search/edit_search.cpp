#include "checker/explain/search/edit_search.hpp"

#include "checker/source/live_code.hpp"
#include "checker/source/outline/values.hpp"

namespace cpkit {
namespace {

// An edit is dropped unless it mends one of the first few failures. It is then measured on some
// more examples, and only one that is right on all of those meets the rest.
constexpr std::size_t first_failures = 3;
constexpr std::size_t measured_failures = 10;
constexpr std::size_t measured_passes = 16;

/// In characters of edited code. A Java method may not pass 64 KiB, and C++ takes about a second.
constexpr std::size_t largest_server = 60'000;
/// One with less is not worth a processor of its own.
constexpr std::size_t smallest_server = 12'000;
constexpr double probe_weight = 0.03;
constexpr double least_weight_alone = 0.05;
/// A rarer edit has to mend the first failure. Many would fit some other by chance.
constexpr double least_common_weight = 0.012;
/// A build may take all the time that is left, and must not then go unused.
constexpr double least_seconds_with_a_build = 3;

/// The share of the longer text that the two have in common at their ends.
double nearness(std::string_view a, std::string_view b) {
    const auto shorter = static_cast<std::ptrdiff_t>(std::min(a.size(), b.size()));
    const std::ptrdiff_t front = std::ranges::mismatch(a, b).in1 - a.begin();
    const std::ptrdiff_t back =
        std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
    return static_cast<double>(std::min(front + back, shorter)) /
           static_cast<double>(std::max({a.size(), b.size(), std::size_t{1}}));
}

/// Runs one edit on the examples, in the order that gives up soonest.
class Attempt {
  public:
    using Passes = std::function<std::optional<bool>(const Observed&)>;

    Attempt(const Baseline& baseline, Trial& trial, Passes passes)
        : failing_(baseline.failing),
          passing_(baseline.passing),
          trial_(trial),
          passes_(std::move(passes)) {}

    /// Whether it passes them all, or all that it meets before `enough`.
    bool run(const StopToken& enough) {
        // Where only costly inputs fail, the cheap ones weed out edits first.
        const bool is_costly =
            !passing_.empty() && failing_[0].allowance > 8 * passing_[0].allowance;
        if (is_costly && (!try_passing(measured_passes, 0) || trial_.broken > 0)) return false;
        const bool is_slow = failing_[0].allowance > 0.1;
        if (!try_failing(is_slow ? 1 : first_failures, failing_.size()) || trial_.fixed == 0)
            return false;
        if (!try_passing(is_slow && !is_costly ? first_failures : measured_passes, 4) ||
            !try_failing(is_slow ? first_failures : measured_failures, failing_.size()))
            return false;
        for (std::size_t count = 1; count <= std::max(failing_.size(), passing_.size()) &&
                                    is_faultless() && !enough.stopped();
             ++count) {
            try_failing(count, 0);
            try_passing(count, 0);
        }
        return is_faultless();
    }

  private:
    bool is_faultless() const { return trial_.broken == 0 && trial_.fixed == trial_.failing; }

    // Each goes on to the first `count` examples. False if it gave up on the way.
    bool try_failing(std::size_t count, std::size_t most_misses) {
        for (auto i = static_cast<std::size_t>(trial_.failing);
             i < std::min(count, failing_.size()); ++i) {
            const std::optional<bool> passed = passes_(failing_[i]);
            ++trial_.failing;
            trial_.fixed += passed == true ? 1 : 0;
            if (!passed || static_cast<std::size_t>(trial_.failing - trial_.fixed) > most_misses)
                return false;
        }
        return true;
    }

    bool try_passing(std::size_t count, int most_broken) {
        for (auto i = static_cast<std::size_t>(trial_.passing);
             i < std::min(count, passing_.size()); ++i) {
            const std::optional<bool> passed = passes_(passing_[i]);
            ++trial_.passing;
            trial_.broken += passed == true ? 0 : 1;
            if (!passed || trial_.broken > most_broken) return false;
        }
        return true;
    }

    const std::vector<Observed>& failing_;
    const std::vector<Observed>& passing_;
    Trial& trial_;
    Passes passes_;  ///< Gives nothing where there is no use in going on.
};

}  // namespace

double Trial::merit() const {
    if (fixed == 0) return 0;
    const double kept = passing == 0 ? 1 : 1 - static_cast<double>(broken) / passing;
    const double mended = static_cast<double>(fixed) / std::max(failing, passes_all ? 1 : 2);
    return mended * kept * kept * kept;
}

EditSearch::EditSearch(const Inquiry& inquiry, std::vector<Example> examples, const Leads& leads,
                       const StopToken& deadline, double seconds_alone)
    : inquiry_(inquiry),
      outline_(inquiry.program().source, inquiry.program().language.syntax),
      leads_(leads),
      baseline_(inquiry, outline_, std::move(examples), deadline),
      seconds_alone_(seconds_alone) {
    if (baseline_.failing.empty()) return;
    hints_ = baseline_.hints();
    hints_.may_lack_room = !leads.clues.empty() || !baseline_.can_use_server() ||
                           std::ranges::any_of(baseline_.failing, [](const Observed& one) {
                               return !one.run.finished();
                           });
    const std::vector<bool> live = outline_.syntax == Syntax::c
                                       ? live_tokens(outline_.tokens)
                                       : std::vector<bool>(outline_.tokens.size(), true);
    const auto matters = [&](std::size_t index) {
        if (index == code::none) return outline_.syntax != Syntax::c;
        const code::Statement& statement = outline_.statements[index];
        const std::size_t first = statement.head.first;
        return first < live.size() && live[first] && baseline_.reaches(index) &&
               (!is_boilerplate(outline_, statement) || reads_input(outline_, statement) ||
                statement.kind == code::Statement::Kind::loop);
    };
    for (Edit& edit : edits_of(outline_, hints_, matters)) {
        if (edit.weight == 0) continue;
        if (leads.clues.contains(edit.line)) edit.weight *= favour;
        if (edit.statement != code::none && is_borrowed(outline_, edit.statement))
            edit.weight /= 2 * favour;
        add(std::move(edit), waiting_);
    }
    const auto may_decide = [&](std::size_t index) {
        return baseline_.can_use_server() && matters(index) && baseline_.always_reaches(index) &&
               !is_borrowed(outline_, index);
    };
    for (Site& site : sites_of(outline_, hints_, may_decide)) {
        site.probe.weight = probe_weight * (leads.story.contains(site.probe.line) ? 2 : 1);
        probes_.emplace(add(site.probe, waiting_), Probe{site});
    }
    sort(waiting_);
    if (!baseline_.can_use_server()) alone_ = std::exchange(waiting_, {});
}

std::size_t EditSearch::add(Edit edit, Queue& queue) {
    queue.push_back(edits_.size());
    edits_.push_back(std::move(edit));
    trials_.emplace_back();
    return queue.back();
}

void EditSearch::sort(Queue& queue) const {
    std::ranges::stable_sort(queue, std::greater(),
                             [&](std::size_t i) { return edits_[i].weight; });
}

std::vector<std::size_t> EditSearch::parts_of(std::size_t edit) const {
    const auto pair = pairs_.find(edit);
    return pair == pairs_.end() ? std::vector{edit}
                                : std::vector{pair->second.first, pair->second.second};
}

bool EditSearch::may_build_alone() const {
    return !alone_.empty() &&
           (server_of_.empty() ||
            (seconds_alone_ > 0 && edits_[alone_.front()].weight >= least_weight_alone));
}

double EditSearch::next_weight() const {
    const auto of = [&](const Queue& queue) { return queue.empty() ? 0 : edits_[queue[0]].weight; };
    return std::max({of(ready_), of(waiting_), may_build_alone() ? of(alone_) : 0});
}

/// Returns the place in the waiting edits where it stopped.
std::size_t EditSearch::fill(std::optional<SwitchedSource>& switched, std::size_t from,
                             std::size_t size) const {
    if (!switched) return waiting_.size();
    for (; from < waiting_.size() && switched->size() < size; ++from)
        switched->add(waiting_[from], edits_[waiting_[from]]);
    return from;
}

/// One for each worker, as far as there are edits for them.
void EditSearch::build_servers() {
    const auto workers = static_cast<std::size_t>(inquiry_.pool.size());
    std::optional<SwitchedSource> all = switched_source(inquiry_, outline_);
    fill(all, 0, workers * largest_server);
    const std::size_t share = std::max(smallest_server, all ? all->size() / workers : 0);
    std::vector<std::optional<SwitchedSource>> sources;
    std::vector<std::size_t> ends{0};
    while (sources.size() < workers && ends.back() < waiting_.size()) {
        auto& switched = sources.emplace_back(switched_source(inquiry_, outline_));
        ends.push_back(
            fill(switched, ends.back(), sources.size() == workers ? largest_server : share));
    }
    const std::size_t first = servers_.size();
    servers_.resize(first + sources.size());
    inquiry_.pool.share(sources.size(), [&](Runner& runner, std::size_t i) {
        if (!sources[i] || sources[i]->size() > 0)
            servers_[first + i].emplace(inquiry_, runner, outline_, edits_, std::move(sources[i]));
    });
    for (std::size_t i = 0; i < sources.size(); ++i) {
        std::optional<EditServer>& server = servers_[first + i];
        for (std::size_t at = ends[i]; at < ends[i + 1]; ++at) {
            const std::size_t edit = waiting_[at];
            if (server && server->holds(edit)) {
                server_of_[edit] = &*server;
                ready_.push_back(edit);
            } else if (!(server && server->has_refused(edit)) && !probes_.contains(edit)) {
                alone_.push_back(edit);
            }
        }
    }
    waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(ends.back()));
    sort(ready_);
    sort(alone_);
}

EditSearch::Run EditSearch::runner_for(Runner& runner, std::size_t edit) {
    const auto steered = steered_.find(edit);
    const Steered way = steered != steered_.end() ? steered->second : Steered{edit, {}};
    if (const auto held = server_of_.find(way.probe); held != server_of_.end())
        return [&runner, server = held->second, way](const Observed& on, RunOrder order) {
            if (way.steering.pieces != 0) order.steering = way.steering;
            return server->run(runner, way.probe, on.example.input, order);
        };
    std::string source = spliced(outline_.source, edits_[edit].splices);
    Program built = baseline_.can_use_server() ? inquiry_.build_quickly(runner, std::move(source))
                                               : inquiry_.build(runner, std::move(source));
    if (built.compile_error) return {};
    return [this, &runner, program = std::move(built)](const Observed& on, RunOrder order) {
        return run_plainly(runner, inquiry_.judge_of(program), on.example, order.seconds);
    };
}

void EditSearch::try_edit(Runner& runner, std::size_t edit, const StopToken& deadline) {
    const Run run = runner_for(runner, edit);
    if (!run) return;
    Trial& trial = trials_[edit];
    const auto judge = [&](const Observed& on) -> std::optional<bool> {
        QuickRun ran = run(on, edits_[edit].adds_work ? RunOrder{5 * on.allowance + 1}
                               : edits_[edit].weight >= urgent_weight ? RunOrder{on.allowance}
                                                                      : on.brief_order());
        // A right program may have more to do than the wrong one, so one that shows promise gets
        // longer.
        const bool is_promising = trial.fixed > 0 && trial.broken == 0;
        const bool is_nearly_there =
            is_promising && trial.fixed == trial.failing && trial.fixed + trial.passing >= 10;
        if (ran.ending == protocol::Ending::timed_out &&
            (is_nearly_there || (is_promising && on.allowance < 0.1)))
            ran = run(on, {(is_nearly_there ? 0.5 : 0.1) + 4 * on.allowance});
        if (!ran.finished()) {
            // A crash that the edit brings, or any time-out, would come again on the next example.
            const bool is_hopeless = ran.ending == protocol::Ending::timed_out ||
                                     (trial.fixed == 0 && on.run.finished());
            return is_hopeless ? std::nullopt : std::optional(false);
        }
        if (&on == baseline_.failing.data())
            trial.nearer = nearness(ran.output, on.example.answer) -
                           nearness(on.run.output, on.example.answer);
        if (ran.output == on.run.output && on.run.finished()) return on.is_right;
        return is_right(inquiry_.problem(), on.example, ran);
    };
    const auto passes = [&](const Observed& on) {
        const std::optional<bool> passed = judge(on);
        if (passed != true && trial.first_miss == nullptr) trial.first_miss = &on;
        return passed;
    };
    const Observed* gate =
        edits_[edit].weight < least_common_weight ? baseline_.failing.data() : nullptr;
    if (const auto pair = pairs_.find(edit); pair != pairs_.end())
        gate = trials_[pair->second.first].first_miss;
    if (gate != nullptr && passes(*gate) != true) return;
    trial.passes_all = Attempt(baseline_, trial, passes).run(deadline.within(1)) &&
                       std::ranges::all_of(counterexamples_,
                                           [&](const Observed& on) { return passes(on) == true; });
}

void EditSearch::try_each(const Queue& round, const StopToken& deadline,
                          const std::function<void()>& on_each) {
    std::vector<std::vector<AimedEdit>> aimed(round.size());
    inquiry_.pool.share(round.size(), [&](Runner& runner, std::size_t i) {
        if (deadline.stopped()) return;
        if (probes_.contains(round[i])) {
            aimed[i] = run_probe(runner, round[i], deadline);
            return;
        }
        try_edit(runner, round[i], deadline);
        ++tried_;
        on_each();
    });
    for (std::size_t i = 0; i < round.size(); ++i) {
        if (probes_.contains(round[i])) take_aimed(round[i], aimed[i]);
    }
    sort(ready_);
}

void EditSearch::try_more(const StopToken& deadline, const std::function<void()>& on_each) {
    const auto take = [](Queue& queue, std::size_t count) {
        const auto end = queue.begin() + static_cast<std::ptrdiff_t>(std::min(count, queue.size()));
        Queue taken(queue.begin(), end);
        queue.erase(queue.begin(), end);
        return taken;
    };
    if (ready_.empty() && may_build_alone() &&
        (waiting_.empty() || edits_[alone_.front()].weight >= urgent_weight)) {
        const Stopwatch clock;
        try_each(take(alone_, static_cast<std::size_t>(inquiry_.pool.size())), deadline, on_each);
        seconds_alone_ -= clock.seconds();
        return;
    }
    const bool needs_grace = servers_.empty() && !outline_.is_python();
    if (ready_.empty() || (outline_.is_python() && !waiting_.empty())) build_servers();
    if (ready_.empty()) return;
    const double least = edits_[ready_.front()].weight / 3;
    const auto end = std::ranges::find_if(ready_, [&](auto i) { return edits_[i].weight < least; });
    const bool is_late = needs_grace && deadline.stopped();
    try_each(take(ready_, static_cast<std::size_t>(end - ready_.begin())),
             is_late ? inquiry_.judge.stop().within(least_seconds_with_a_build) : deadline,
             on_each);
}

std::size_t EditSearch::best(int line) const {
    const auto rank = [&](std::size_t i) {
        return std::pair(!pairs_.contains(i), edits_[i].weight);
    };
    std::size_t found = code::none;
    for (std::size_t i = 0; i < edits_.size(); ++i) {
        if (trials_[i].passes_all && (line == 0 || edits_[i].line == line) &&
            (found == code::none || rank(i) > rank(found)))
            found = i;
    }
    return found;
}

void EditSearch::refute(std::size_t edit, const FixCheck& check) {
    const std::optional<Example>& counterexample = check.counterexample;
    trials_[edit].objection = check.objection;
    trials_[edit].was_undecided = check.is_undecided;
    trials_[edit].passes_all = false;
    trials_[edit].failed_check = true;
    if (!counterexample) return;
    const Observed& on = counterexamples_.emplace_back(
        baseline_.observe(inquiry_.pool.lead(), *counterexample, inquiry_.judge.allowed_seconds()));
    const auto count_a_miss = [&](Trial& trial) {
        trial.passes_all = false;
        trial.first_miss = &on;
        ++(on.is_right ? trial.passing : trial.failing);
        trial.broken += on.is_right ? 1 : 0;
    };
    count_a_miss(trials_[edit]);
    const StopToken soon = StopToken().within(3);
    inquiry_.pool.share(trials_.size(), [&](Runner& runner, std::size_t other) {
        const Run run =
            trials_[other].passes_all && !soon.stopped() ? runner_for(runner, other) : Run();
        if (!run) return;
        const QuickRun ran = run(on, {on.allowance + (edits_[other].adds_work ? 2 : 0.1)});
        if (!is_right(inquiry_.problem(), on.example, ran)) count_a_miss(trials_[other]);
    });
}

}  // namespace cpkit
