#include "checker/tests/support/properties.hpp"

#include "checker/base/unicode.hpp"
#include "checker/tests/support/lab.hpp"
#include "generators/random.hpp"

namespace cpkit::test {
namespace {

TEST(Properties, HoldOnSeededMutations) {
    for (const auto& [name, property] : properties()) {
        Random random(1);
        for (int turn = 0; turn < property.seeded_turns; ++turn) {
            const std::string bytes = mutated(random, random.pick(property.examples));
            ASSERT_NO_THROW(property.check(bytes)) << name << ": " << printable(bytes);
        }
    }
}

TEST(Properties, PrintingThenReadingIsTheIdentity) {
    for (const auto& problem : open_all_problems()) {
        for (const Family& family : problem->families()) {
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                const std::string input = problem->generate({.family = family.name, .seed = seed});
                const Reading reading = problem->read(input, Bounds::statement);
                EXPECT_EQ(reading.clean, input);
                EXPECT_TRUE(reading.untidiness.empty());
            }
        }
    }
}

}  // namespace
}  // namespace cpkit::test
