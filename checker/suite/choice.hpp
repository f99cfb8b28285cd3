#pragma once

#include "checker/judge/session.hpp"
#include "checker/stress/guided/observer.hpp"

namespace cpkit {

inline constexpr std::size_t most_chosen_tests = 50;

/// What a chosen set is known to do.
struct Strength {
    struct Survivor {
        int line;
        Message change;
    };

    std::int64_t inputs_tried = 0;
    std::int64_t mutants = 0;
    std::int64_t caught = 0;
    /// Of the others, those that some input would have caught, had there been room.
    std::int64_t missed = 0;
    std::vector<Survivor> survivors{};  ///< The plain ones among those not caught.
    /// The steps from one piece of the reference to the next that any input took, and the set's.
    std::int64_t branches = 0;
    std::int64_t branches_covered = 0;
    /// How many tests have each kind of answer, with "" for all the ordinary ones.
    std::map<std::string, std::int64_t> answers{};
    std::int64_t dropped = 0;  ///< Planned tests that added nothing.
};

struct ChosenTests {
    std::vector<Test> tests;
    Strength strength;
};

/// Keeps the samples and all that the problem's author has planned, and chooses the rest. The same
/// seed gives the same tests with any number of workers.
ChosenTests choose_tests(Session& session, std::vector<Test> planned, std::uint64_t seed);

/// From the plan's tests at the limits, and from a search for the shapes that those lack.
std::vector<Test> choose_large_tests(Session& session, const Observer& observer,
                                     std::vector<Test> planned, std::size_t most,
                                     std::uint64_t seed);

/// At most `most` that, with the `kept`, catch the reference's mutants, cover it, and have each
/// kind of answer at each size. The `offered` are among the candidates.
std::vector<Test> choose_small_tests(Session& session, const Observer& observer,
                                     const std::vector<Test>& kept,
                                     const std::vector<Test>& offered, std::size_t most,
                                     std::uint64_t seed, Strength& strength);

}  // namespace cpkit
