#include "checker/tests/support/properties.hpp"

#include "checker/base/unicode.hpp"
#include "checker/tests/support/lab.hpp"
#include "generators/random.hpp"

namespace cpkit::test {
namespace {

std::string mutated(Random& random, std::string text) {
    const std::vector<std::string> splinters{
        " ", "\n", "\r", "\t",   "0",    "1",      "9",      "-",      "r",           "A",   "#",
        ",", "(",  ":",  "\x1a", "\xff", "\u00a0", "\uff20", "\ufeff", "99999999999", {'\0'}};
    for (int edits = random.between(0, 3); edits > 0; --edits) {
        const auto at = static_cast<std::size_t>(random.below(static_cast<int>(text.size()) + 1));
        const auto dropped = static_cast<std::size_t>(random.below(3));
        text.replace(at, dropped, random.chance(80) ? random.pick(splinters) : "");
    }
    return text;
}

TEST(Properties, HoldOnSeededMutations) {
    for (const auto& [name, property] : properties()) {
        Random random(1);
        for (int turn = 0; turn < 2000; ++turn) {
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
