// The tests at the limits. Nothing that is known of the reference says which shape is slow for
// another program, so they are chosen for being unlike.

#include "checker/base/errors.hpp"
#include "checker/judge/test_plan.hpp"
#include "checker/problem/spec_plan.hpp"
#include "checker/stress/guided/shape_search.hpp"
#include "checker/suite/choice.hpp"

namespace cpkit {
namespace {

using Aim = ShapeSearch::Aim;

class LargeChoice {
  public:
    LargeChoice(Session& session, const Observer& observer, std::vector<Test> planned)
        : session_(session), observer_(observer) {
        for (Test& test : planned) {
            if (is_new(test)) planned_.push_back(std::move(test));
        }
    }

    void search(std::uint64_t seed) {
        constexpr double seconds = 4;
        constexpr int most_steps = 16;
        ShapeSearch search(session_.pool(), observer_, seed);
        double spent = 0;
        for (int step = 0; step < most_steps && spent < seconds; ++step) {
            session_.progress().update(
                {tr("Looking for hard shapes"), 0, {}, 1.0 * step / most_steps});
            for (const Find& find : search.step(32)) spent += observer_.seconds_for(find);
        }
        std::vector<Wanted> wanted;
        std::map<std::pair<Aim, std::string>, std::int64_t> taken;
        for (const ShapeSearch::Shape& shape : search.best()) {
            if (++taken[{shape.aim, shape.kind}] > wanted_of(shape)) continue;
            wanted.push_back({name_for(shape), shape.recipe});
            if (shape.aim == Aim::kind_of_answer) wanted.back().kind = shape.kind;
        }
        follow(wanted, found_);
    }

    void vary(std::uint64_t seed) {
        constexpr std::size_t most_shapes = 8;
        const Problem& problem = session_.problem();
        if (styled_family_of(problem) == nullptr) return;
        std::vector<Wanted> wanted;
        for (auto& [name, recipe] : further_shapes(problem.spec()->format)) {
            if (wanted.size() < most_shapes)
                wanted.push_back({name, planned_recipe({name, recipe}, seed)});
        }
        follow(wanted, planned_);
    }

    /// The first to go are those whose answer many others have.
    std::vector<Test> choose(std::size_t most) {
        constexpr std::int64_t most_alike = 6;
        while (!planned_.empty()) {
            const auto need_for = [&](const Test& test) {
                return std::tuple(is_worst(test), -std::min(likes_of(test), most_alike + 1),
                                  is_styled(test));
            };
            const auto least =
                std::ranges::min_element(planned_.rbegin(), planned_.rend(), {}, need_for);
            const bool adds_nothing =
                !is_worst(*least) && !is_styled(*least) && likes_of(*least) > most_alike;
            if (planned_.size() + found_.size() <= most && !adds_nothing) break;
            planned_.erase(std::prev(least.base()));
        }
        std::ranges::move(found_, std::back_inserter(planned_));
        planned_.resize(std::min(planned_.size(), most));
        return std::move(planned_);
    }

  private:
    struct Wanted {
        std::string name;
        Recipe recipe;
        std::optional<std::string> kind{};  ///< Of the answer that it is wanted for.
    };

    static bool is_styled(const Test& test) {
        return test.recipe && test.recipe->family == styled_family;
    }
    template <class Holds>
    std::int64_t count_where(const Holds& holds) const {
        return std::ranges::count_if(planned_, holds) + std::ranges::count_if(found_, holds);
    }
    bool is_new(const Test& test) const {
        return count_where([&](const Test& other) { return other.input == test.input; }) == 0;
    }
    std::int64_t count_of(const std::string& kind) const {
        return count_where(
            [&](const Test& test) { return observer_.kind_of(test.answer) == kind; });
    }
    /// How many have its very answer.
    std::int64_t likes_of(const Test& test) const {
        return count_where([&](const Test& other) { return other.answer == test.answer; });
    }
    bool is_worst(const Test& test) const {
        const std::vector<PlannedTest>& plan = session_.problem().manifest().tests;
        const auto own = std::ranges::find(plan, test.name, &PlannedTest::name);
        return own != plan.end() && (own->worst_shape || test.name.ends_with("ranges"));
    }

    std::int64_t wanted_of(const ShapeSearch::Shape& shape) const {
        constexpr std::int64_t of_each_kind = 5;
        if (shape.aim != Aim::kind_of_answer) return shape.aim == Aim::cost ? 2 : 1;
        const bool is_a_number = shape.kind == "0" || shape.kind == "-1";
        return (is_a_number ? 2 : of_each_kind) - count_of(shape.kind);
    }

    static std::string name_for(const ShapeSearch::Shape& shape) {
        if (shape.aim == Aim::kind_of_answer) return "max-rare-answer";
        return shape.aim == Aim::cost ? "max-costly" : "max-extreme-answer";
    }

    /// One that no longer does at the limits what it was found for is left out.
    void follow(const std::vector<Wanted>& shapes, std::vector<Test>& tests) {
        const Problem& problem = session_.problem();
        std::vector<std::optional<Test>> made(shapes.size());
        std::atomic<std::int64_t> done = 0;
        session_.pool().share(shapes.size(), [&](Runner&, std::size_t i) {
            try {
                Test test{shapes[i].name, problem.generate(shapes[i].recipe), "", shapes[i].recipe};
                test.answer = problem.solve_in_search(test.input);
                made[i] = std::move(test);
            } catch (const JuryError&) {  // It is only one of many.
            }
            const std::int64_t count = ++done;
            session_.progress().update(
                {tr("Making the tests"), count, Noun("test"),
                 static_cast<double>(count) / static_cast<double>(shapes.size())});
        });
        const auto most_output = static_cast<std::size_t>(session_.limits().output_mib) * mebibyte;
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            std::optional<Test>& test = made[i];
            if (test && is_new(*test) && test->answer.size() <= most_output &&
                (!shapes[i].kind || observer_.kind_of(test->answer) == shapes[i].kind))
                tests.push_back(std::move(*test));
        }
    }

    Session& session_;
    const Observer& observer_;
    std::vector<Test> planned_;
    std::vector<Test> found_;
};

}  // namespace

std::vector<Test> choose_large_tests(Session& session, const Observer& observer,
                                     std::vector<Test> planned, std::size_t most,
                                     std::uint64_t seed) {
    LargeChoice choice(session, observer, std::move(planned));
    choice.vary(seed);
    choice.search(seed);
    return choice.choose(most);
}

}  // namespace cpkit
