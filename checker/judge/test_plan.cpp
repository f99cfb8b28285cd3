#include "checker/judge/test_plan.hpp"

#include <fmt/format.h>

#include "checker/base/errors.hpp"
#include "checker/base/unicode.hpp"
#include "checker/problem/spec_plan.hpp"

namespace cpkit {

Recipe planned_recipe(const PlannedTest& test, std::uint64_t seed) {
    for (const char c : test.name) seed = derive_seed(seed, static_cast<unsigned char>(c));
    Recipe recipe = test.recipe;
    // Short enough to read in a record, and for any JSON reader to keep exact.
    recipe.seed = seed >> 32U;
    return recipe;
}

std::string numbered_name(std::size_t index, std::string_view name) {
    return fmt::format("{:02}-{}", index + 1, name);
}

std::vector<Test> planned_inputs(const Problem& problem, std::uint64_t seed, Messages* refusals) {
    const Manifest& manifest = problem.manifest();
    std::vector<Test> tests;
    if (!problem.has_plan()) {
        for (const PlannedTest& test : manifest.tests) {
            if (!test.file.empty())
                tests.push_back({test.name,
                                 manifest.stored_test(test.file),
                                 problem.read_answer(manifest.stored_test(test.answer_file)).clean,
                                 {},
                                 test.file,
                                 !test.answer_file.empty() || !problem.talk().interactor.empty(),
                                 test.is_sample,
                                 test.flags,
                                 true});
        }
        return tests;
    }
    const auto add_file = [&](std::string_view name, const fs::path& file) {
        tests.push_back({numbered_name(tests.size(), name), read_file(file), "", {}, file});
    };
    for (const fs::path& sample : manifest.samples()) add_file("sample", sample);
    for (const Sample& sample : problem.samples())
        tests.push_back({numbered_name(tests.size(), "sample"), sample.input, ""});
    for (Test& sample : tests) sample.is_sample = true;
    if (const fs::path file = manifest.folder / "counterexample.in";
        !manifest.folder.empty() && fs::exists(file)) {
        add_file("counterexample", file);
    }
    for (const PlannedTest& test : manifest.tests) {
        if (!test.file.empty()) {
            add_file(test.name, test.file);
            continue;
        }
        const Recipe recipe = planned_recipe(test, seed);
        try {
            tests.push_back(
                {numbered_name(tests.size(), test.name), problem.generate(recipe), "", recipe});
            tests.back().is_automatic = test.is_automatic;
        } catch (const UsageError& error) {
            throw UsageError(tr("{}: {}", test.place, error.message));
        } catch (const InvalidGenerated& error) {
            // A style may break a rule that only the validator knows.
            if (test.is_automatic && recipe.family == styled_family) continue;
            if (refusals == nullptr) throw;
            refusals->push_back(tr("{}: {}", test.place, error.message));
        }
    }
    return tests;
}

Message one_sided_answers(const std::vector<Test>& tests) {
    constexpr std::int64_t fewest = 8;
    constexpr std::size_t longest = 40;
    std::size_t largest = 0;
    for (const Test& test : tests) largest = std::max(largest, test.input.size());
    for (const bool only_large : {false, true}) {
        std::map<std::string_view, std::int64_t> counts;
        std::int64_t total = 0;
        for (const Test& test : tests) {
            if (only_large && test.input.size() < largest / 10) continue;
            ++total;
            if (test.answer.size() <= longest && !trim(test.answer).empty())
                ++counts[trim(test.answer)];
        }
        for (const auto& [answer, count] : counts) {
            if (total < fewest || 5 * count < 4 * total) continue;
            return only_large
                       ? tr("{} of the {} large tests have the answer {}, so a program could guess "
                            "it",
                            count, total, excerpt(answer))
                       : tr("{} of the {} tests have the answer {}, so a program could guess it",
                            count, total, excerpt(answer));
        }
    }
    return {};
}

std::string answer_to(const Problem& problem, const Test& test) {
    if (test.is_given && test.has_answer) return test.answer;
    if (!problem.has_reference() && !test.file.empty())
        throw UsageError(
            tr("{} has no answer. Save one beside it as .out, or add --ref REFERENCE.", test.file));
    return problem.solve(test.input);
}

std::vector<Test> planned_tests(const Problem& problem, std::uint64_t seed, Messages* unanswered) {
    std::vector<Test> tests;
    bool limits_are_too_slow = false;
    for (Test& test : planned_inputs(problem, seed)) {
        const bool at_limits = test.recipe && test.recipe->at_limits;
        if (at_limits && limits_are_too_slow) continue;
        try {
            if (!test.is_given && !(test.recipe && problem.vouches_for(test.input)))
                validate(problem, test.input);
        } catch (const InputError& error) {
            if (!test.file.empty()) {
                throw UsageError(tr("{} is invalid: {}", test.file, error.message));
            }
            throw KitError(tr("the test {} is invalid: {}", test.name, error.message));
        }
        try {
            test.answer = answer_to(problem, test);
            test.has_answer = true;
            tests.push_back(std::move(test));
        } catch (const SkippedInput& skipped) {
            if (unanswered == nullptr) throw;
            limits_are_too_slow = at_limits && skipped.why == SkippedInput::Why::too_slow;
            unanswered->push_back(limits_are_too_slow
                                      ? tr("left out {} and the later tests at the limits: {}",
                                           test.name, skipped.message)
                                      : tr("left out {}: {}", test.name, skipped.message));
        }
    }
    return tests;
}

}  // namespace cpkit
