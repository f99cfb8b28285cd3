#include "checker/package/programs/known_mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "checker/base/errors.hpp"

namespace cpkit {

KnownMistakes::KnownMistakes(const Problem& problem, const Builder& builder) : problem_(problem) {
    const Manifest& manifest = problem.manifest();
    for (const KnownSolution& solution : manifest.solutions) {
        if (solution.mistake.empty() || solution.verdict != Verdict::WA) continue;
        examples_.emplace_back(solution, builder, 5 * manifest.limits.seconds);
    }
}

bool KnownMistakes::Example::gives(const Response& response) const {
    if (!gave_an_answer(response.verdict)) return false;
    try {
        const RunResult run = program.run({{}, response.input});
        return run.succeeded() && split_words(run.output) == split_words(response.output);
    } catch (const std::runtime_error&) {
        return false;  // An example that cannot be built is for `verify` to report.
    }
}

std::vector<std::string> KnownMistakes::probes(const StopToken& stop) const {
    constexpr std::size_t largest_probe = 20'000;
    constexpr std::size_t wanted = 120;
    std::vector<Family> families = problem_.families();
    std::erase_if(families, [](const Family& family) { return family.weight == 0; });
    std::set<std::string> inputs;
    int oversized = 0;
    for (std::uint64_t seed = 0; seed < 2 * wanted && inputs.size() < wanted && !families.empty();
         ++seed) {
        stop.throw_if_stopped();
        try {
            std::string input =
                problem_.generate({.family = families[seed % families.size()].name, .seed = seed});
            if (input.size() <= largest_probe) {
                inputs.insert(std::move(input));
            } else if (++oversized % 3 == 0) {
                families.erase(families.begin() +
                               static_cast<std::ptrdiff_t>(seed % families.size()));
            }
        } catch (const JuryError&) {
            // The failure in hand is real, and a generator's rare slip should not hide it.
        }
    }
    return {inputs.begin(), inputs.end()};
}

std::optional<Finding> KnownMistakes::recognise(Subject& subject, const Response& failure) const {
    // Fewer than these could be chance.
    constexpr std::ptrdiff_t fewest_inputs = 100;
    constexpr std::ptrdiff_t fewest_wrong_answers = 3;
    std::vector<const Example*> mistake_models;
    for (const Example& example : examples_) {
        if (example.gives(failure)) mistake_models.push_back(&example);
    }
    if (mistake_models.empty()) return std::nullopt;

    std::vector<Response> responses;
    try {
        responses = subject.ask(probes(subject.stop()));
    } catch (const JuryError&) {
        return std::nullopt;
    }
    const auto wrong = std::count_if(responses.begin(), responses.end(), [](const Response& one) {
        return one.verdict != Verdict::AC;
    });
    if (std::ssize(responses) < fewest_inputs || wrong < fewest_wrong_answers) return std::nullopt;
    std::erase_if(mistake_models, [&](const Example* example) {
        return !std::all_of(responses.begin(), responses.end(), [&](const Response& one) {
            subject.stop().throw_if_stopped();
            return example->gives(one);
        });
    });
    const auto is_another = [&](const Example* example) {
        return example->solution.mistake != mistake_models.front()->solution.mistake;
    };
    if (mistake_models.empty() ||
        std::any_of(mistake_models.begin(), mistake_models.end(), is_another))
        return std::nullopt;
    const KnownSolution& solution = mistake_models.front()->solution;
    return Finding{solution.mistake,
                   fmt::format("answers like the problem's own {0}, on {1} of {1} inputs",
                               solution.file.filename().string(), responses.size())};
}

}  // namespace cpkit
