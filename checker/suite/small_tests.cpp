// The tests below the limits, chosen from the many that an explorer tries.

#include <atomic>

#include "checker/base/errors.hpp"
#include "checker/stress/guided/explorer.hpp"
#include "checker/suite/choice.hpp"
#include "checker/suite/cover.hpp"
#include "checker/suite/mutants.hpp"

namespace cpkit {
namespace {

using protocol::FeatureKind;

constexpr std::size_t longest_candidate = 20'000;
// All work is bounded by counts, which follow from these and the reference's steps.
constexpr double exploring_seconds = 4;
constexpr double mutating_seconds = 16;
constexpr std::size_t most_explored = 8000;
constexpr std::size_t most_candidates = 900;
constexpr std::size_t most_mutants = 1400;
/// A mutant that so many of the first few catch will be caught by any set.
constexpr std::size_t easy_catches = 4;
constexpr std::size_t screening_inputs = 24;
constexpr std::size_t enough_catches = 150;

struct TestCandidate {
    Find find;
    std::string name{};  ///< Of a planned test.
    bool is_kept = false;
    std::optional<std::int64_t> steps{};  ///< In an edit server, if mutants can be tried on it.

    Example example() const { return {find.input, find.answer.value_or("")}; }
};

/// Of one mutant.
struct Catches {
    std::vector<std::size_t> by;  ///< All the candidates that catch it, or else enough.
    bool is_easy = false;
};

class SmallChoice {
  public:
    SmallChoice(Session& session, const Observer& observer, std::uint64_t seed, Strength& strength)
        : session_(session), observer_(observer), seed_(seed), strength_(strength) {}

    void offer(const std::vector<Test>& tests, bool are_kept) {
        for (const Test& test : tests) {
            std::optional<Find> find =
                observer_.observe(test.recipe.value_or(Recipe{}), longest_candidate, test.input);
            if (find && inputs_.insert(test.input).second)
                candidates_.push_back({std::move(*find), test.name, are_kept});
        }
    }

    /// Every input that did something new is a candidate, and so are some of the others.
    void explore() {
        Explorer explorer(session_.pool(), observer_, seed_);
        std::vector<Find> fresh;
        std::vector<Find> others;
        double spent = 0;
        for (std::size_t asked = 0; asked < most_explored && spent < exploring_seconds;
             asked += 64) {
            const double fraction = std::max(spent / exploring_seconds,
                                             1.0 * static_cast<double>(asked) / most_explored);
            session_.progress().update(
                {tr("Exploring"), strength_.inputs_tried, Noun("input"), fraction});
            for (auto& [find, is_new] : explorer.step(64)) {
                ++strength_.inputs_tried;
                spent += observer_.seconds_for(find);
                if (inputs_.insert(find.input).second)
                    (is_new ? fresh : others).push_back(std::move(find));
            }
        }
        run_seconds_ =
            spent / static_cast<double>(std::max<std::int64_t>(strength_.inputs_tried, 1));
        Random random(derive_seed(seed_, 1));
        for (std::vector<Find>* finds : {&fresh, &others}) {
            random.shuffle(*finds);
            finds->resize(std::min(
                finds->size(),
                finds == &fresh ? most_candidates * 2 / 3
                                : most_candidates - std::min(candidates_.size(), most_candidates)));
            for (Find& find : *finds) candidates_.push_back({std::move(find)});
        }
        // Of tests that do as much, the shortest is taken.
        std::ranges::stable_sort(candidates_, {},
                                 [](const TestCandidate& one) { return one.find.input.size(); });
    }

    std::vector<Test> choose(std::size_t most) {
        // A checker is a process for each wrong output.
        const double slowness =
            run_seconds_ + (session_.problem().comparison().checkers.empty() ? 0 : 1e-3);
        const double runs = mutating_seconds / std::max(slowness, 1e-4);
        session_.progress().update({tr("Building the reference's mutants")});
        const Mutants mutants(session_, std::clamp(static_cast<std::size_t>(runs / 100),
                                                   std::size_t{40}, most_mutants));
        const std::vector<Catches> catches = catches_of(mutants, runs);
        std::vector<Goal> goals = goals_of_features();
        // Mutants that the same inputs catch count as one.
        std::set<std::vector<std::size_t>> rare;
        for (const Catches& own : catches) {
            if (!own.is_easy) rare.insert(own.by);
        }
        for (const std::vector<std::size_t>& by : rare) goals.push_back({by, 1, 3});
        std::vector<std::size_t> given;
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            if (candidates_[i].is_kept) given.push_back(i);
        }
        std::vector<std::size_t> chosen = cover(goals, candidates_.size(), given, most);
        std::ranges::sort(chosen);
        std::vector<Test> tests = tests_of(chosen);
        given.insert(given.end(), chosen.begin(), chosen.end());
        measure(mutants, catches, given);
        return tests;
    }

  private:
    std::vector<Catches> catches_of(const Mutants& mutants, double runs) {
        WorkerPool& pool = session_.pool();
        pool.share(candidates_.size(), [&](Runner& runner, std::size_t i) {
            candidates_[i].steps = mutants.steps_on(runner, candidates_[i].example());
        });
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            if (candidates_[i].steps) order.push_back(i);
        }
        Random(derive_seed(seed_, 2)).shuffle(order);

        std::vector<Catches> catches(mutants.size());
        std::atomic<std::int64_t> done = 0;
        const auto try_on = [&](std::size_t first, std::size_t end, std::size_t enough) {
            pool.share(mutants.size(), [&](Runner& runner, std::size_t mutant) {
                auto& [own, is_easy] = catches[mutant];
                for (std::size_t at = first;
                     at < std::min(end, order.size()) && own.size() < enough && !is_easy; ++at) {
                    if (is_caught(runner, mutants, mutant, order[at])) own.push_back(order[at]);
                }
                if (first == 0) is_easy = own.size() == enough;
                const auto count = static_cast<double>(++done);
                session_.progress().update({tr("Catching mutants"),
                                            0,
                                            {},
                                            count / 2 / static_cast<double>(mutants.size())});
            });
        };
        try_on(0, screening_inputs, easy_catches);
        const auto hard = std::ranges::count(catches, false, &Catches::is_easy);
        try_on(screening_inputs,
               screening_inputs + static_cast<std::size_t>(runs / static_cast<double>(hard + 1)),
               enough_catches);
        return catches;
    }

    bool is_caught(Runner& runner, const Mutants& mutants, std::size_t mutant,
                   std::size_t candidate) const {
        const TestCandidate& one = candidates_[candidate];
        return one.steps && mutants.fails(runner, mutant, one.example(), *one.steps);
    }

    static bool is_branch(std::int64_t feature) {
        return feature < 0 && protocol::kind_of_feature(-feature) == FeatureKind::edge;
    }
    /// Without how often it was taken.
    static std::int64_t branch_of(std::int64_t feature) { return -(-feature / 256 * 256); }

    std::vector<Goal> goals_of_features() const {
        std::map<std::int64_t, std::vector<std::size_t>> by_feature;
        std::map<std::pair<std::string, int>, std::vector<std::size_t>> by_answer;
        std::multimap<double, std::size_t> by_value;
        std::vector<Goal> goals;
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            const Find& find = candidates_[i].find;
            for (const std::int64_t feature : find.features) {
                std::vector<std::size_t>& holders =
                    by_feature[is_branch(feature) ? branch_of(feature) : feature];
                if (holders.empty() || holders.back() != i) holders.push_back(i);
            }
            const std::string answer = find.answer.value_or("");
            by_answer[{observer_.kind_of(answer), size_class_of(find.input)}].push_back(i);
            if (const std::optional<double> value = leading_number(answer))
                by_value.emplace(*value, i);
            // The plan's corners and ends are where other programs overflow, as the reference may
            // not.
            if (candidates_[i].name.starts_with("max-")) goals.push_back({{i}, 1});
        }
        // Features that always come together count as one.
        std::map<std::vector<std::size_t>, double> weights;
        for (const auto& [feature, holders] : by_feature) {
            const FeatureKind kind = protocol::kind_of_feature(std::abs(feature));
            const double weight = kind == FeatureKind::edge       ? 0.6
                                  : kind == FeatureKind::outcomes ? 0.1
                                                                  : 0.01;
            weights[holders] = std::max(weights[holders], weight);
        }
        for (const auto& [holders, weight] : weights) goals.push_back({holders, weight});
        for (auto& [answer, holders] : by_answer) goals.push_back({std::move(holders), 3, 3});
        if (!by_value.empty()) {
            goals.push_back({{by_value.begin()->second}, 2});
            goals.push_back({{by_value.rbegin()->second}, 2});
        }
        return goals;
    }

    /// The answers so far came from another build. One that the reference itself cannot give goes.
    std::vector<Test> tests_of(std::vector<std::size_t>& chosen) const {
        std::vector<Test> tests;
        std::erase_if(chosen, [&](std::size_t i) {
            const auto& [find, name, is_kept, steps] = candidates_[i];
            try {
                tests.push_back({name.empty() ? "found" : name, find.input,
                                 session_.problem().solve(find.input), find.recipe});
            } catch (const SkippedInput&) {
                return true;
            }
            return false;
        });
        return tests;
    }

    void measure(const Mutants& mutants, const std::vector<Catches>& catches,
                 const std::vector<std::size_t>& set) {
        std::vector<char> is_killed(mutants.size());
        session_.pool().share(mutants.size(), [&](Runner& runner, std::size_t mutant) {
            is_killed[mutant] = static_cast<char>(
                std::ranges::find_first_of(set, catches[mutant].by) != set.end() ||
                std::ranges::any_of(
                    set, [&](std::size_t i) { return is_caught(runner, mutants, mutant, i); }));
        });
        const bool has_tried = std::ranges::any_of(
            candidates_, [](const TestCandidate& one) { return one.steps.has_value(); });
        for (std::size_t mutant = 0; has_tried && mutant < mutants.size(); ++mutant) {
            ++strength_.mutants;
            strength_.caught += is_killed[mutant];
            if (is_killed[mutant] != 0) continue;
            strength_.missed += catches[mutant].by.empty() ? 0 : 1;
            if (auto [line, change] = mutants.describe(mutant); !change.empty())
                strength_.survivors.push_back({line, std::move(change)});
        }
        std::ranges::stable_sort(strength_.survivors, {}, &Strength::Survivor::line);

        std::map<std::int64_t, bool> branches;
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            const bool is_in_set = std::ranges::count(set, i) > 0;
            for (const std::int64_t feature : candidates_[i].find.features) {
                if (is_branch(feature)) branches[branch_of(feature)] |= is_in_set;
            }
        }
        strength_.branches = std::ssize(branches);
        strength_.branches_covered =
            std::ranges::count_if(branches, [](const auto& one) { return one.second; });
    }

    Session& session_;
    const Observer& observer_;
    std::uint64_t seed_;
    Strength& strength_;
    std::vector<TestCandidate> candidates_;  ///< Shortest first, once they are all there.
    std::set<std::string> inputs_;
    double run_seconds_ = 0;  ///< Of the reference on one, on average.
};

}  // namespace

std::vector<Test> choose_small_tests(Session& session, const Observer& observer,
                                     const std::vector<Test>& kept,
                                     const std::vector<Test>& offered, std::size_t most,
                                     std::uint64_t seed, Strength& strength) {
    SmallChoice choice(session, observer, seed, strength);
    choice.offer(kept, true);
    choice.offer(offered, false);
    choice.explore();
    return choice.choose(most);
}

}  // namespace cpkit
