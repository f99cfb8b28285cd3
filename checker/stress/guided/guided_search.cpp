#include "checker/stress/guided/guided_search.hpp"

#include <deque>

#include "checker/stress/guided/shape_search.hpp"

namespace cpkit {
namespace {

class GuidedSearch {
  public:
    GuidedSearch(WorkerPool& pool, const Judge& judge, const Observer& observer, std::uint64_t seed,
                 const std::function<bool()>& may_go_on, GuidedCounts& counts)
        : pool_(pool),
          judge_(judge),
          observer_(observer),
          may_go_on_(may_go_on),
          counts_(counts),
          explorer_(pool, observer, derive_seed(seed, 1)),
          shapes_(pool, observer, derive_seed(seed, 2)) {}

    /// Each kind of work gets a share of the time, as that is reckoned from steps and bytes.
    SearchOutcome run() {
        for (int round = 0; goes_on(); ++round) {
            spend(0.15, [&] { return explore(); });
            spend(round == 0 ? 0.3 : 0.1, [&] { return reshape(); });
            if (goes_on()) try_at_limits(round == 0 ? 3 : 1);
        }
        return std::move(outcome_);
    }

  private:
    static constexpr std::size_t generation = 24;

    bool goes_on() const { return !outcome_.failure && may_go_on_(); }

    template <class Work>
    void spend(double seconds, const Work& work) {
        constexpr double least_step = 0.004;
        while (seconds > 0 && goes_on()) seconds -= std::max(work(), least_step);
    }

    /// Returns what it has cost.
    double note(Find find, bool is_new) {
        constexpr double seconds_a_byte = 1e-7;
        constexpr int most_cut_short = 3;
        ++counts_.inputs;
        const double seconds =
            observer_.seconds_for(find) + seconds_a_byte * static_cast<double>(find.input.size());
        // Each may take the whole time limit.
        if (find.is_cut_short ? ++cut_short_ <= most_cut_short : is_new || find.is_suspect)
            waiting_.push_back({1, [input = std::move(find.input)] { return input; }});
        return seconds;
    }

    double explore() {
        double seconds = 0;
        for (auto& [find, is_new] : explorer_.step(2 * generation))
            seconds += note(std::move(find), is_new);
        judge_waiting();
        return seconds;
    }

    double reshape() {
        double seconds = 0;
        for (Find& find : shapes_.step(generation)) seconds += note(std::move(find), false);
        judge_waiting();
        return seconds;
    }

    /// The costliest that have not been tried, and as many for the other aims.
    void try_at_limits(int count) {
        std::array<int, 2> left{count, count};
        for (const ShapeSearch::Shape& shape : shapes_.best()) {
            int& own = left.at(shape.aim == ShapeSearch::Aim::cost ? 0 : 1);
            if (own == 0 || !tried_.emplace(shape.recipe.family, shape.recipe.parameters).second)
                continue;
            --own;
            waiting_.push_back({1, [this, recipe = shape.recipe] { return make(recipe); }, true});
        }
        judge_waiting();
    }

    std::string make(const Recipe& recipe) const {
        try {
            return judge_.problem().generate(recipe);
        } catch (const InvalidGenerated& error) {
            // A style may break a rule that only the validator knows.
            throw SkippedInput(SkippedInput::Why::refused, error.message, error.input);
        }
    }

    void judge_waiting() {
        SearchOutcome next = first_failure(pool_, judge_, [&]() -> std::optional<Batch> {
            if (waiting_.empty() || !may_go_on_()) return std::nullopt;
            Batch batch = std::move(waiting_.front());
            waiting_.pop_front();
            // Only those at the limits have a process of their own.
            counts_.shapes += batch.needs_new_process ? 1 : 0;
            return batch;
        });
        next.follow(outcome_);
        outcome_ = std::move(next);
    }

    WorkerPool& pool_;
    const Judge& judge_;
    const Observer& observer_;
    const std::function<bool()>& may_go_on_;
    GuidedCounts& counts_;
    Explorer explorer_;
    ShapeSearch shapes_;
    std::deque<Batch> waiting_;
    std::set<std::pair<std::string, std::map<std::string, std::string>>> tried_;
    int cut_short_ = 0;
    SearchOutcome outcome_;
};

}  // namespace

SearchOutcome search_with_guidance(WorkerPool& pool, const Judge& judge, const Observer& observer,
                                   std::uint64_t seed, const std::function<bool()>& may_go_on,
                                   GuidedCounts& counts) {
    return GuidedSearch(pool, judge, observer, seed, may_go_on, counts).run();
}

}  // namespace cpkit
