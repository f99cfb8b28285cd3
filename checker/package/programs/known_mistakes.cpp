#include "checker/package/programs/known_mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "checker/base/errors.hpp"
#include "checker/explain/mistake_model.hpp"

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
            std::string input = problem_.generate(
                {.family = families[seed % families.size()].name, .cases = 1, .seed = seed});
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
    std::vector<MistakeModel> models;
    for (const Example& example : examples_) {
        const auto predicts = [&](const Response& response) {
            subject.stop().throw_if_stopped();
            return example.gives(response);
        };
        const auto evidence = [&](int agreed) {
            return fmt::format("answers like the problem's own {0}, on {1} of {1} inputs",
                               example.solution.file.filename().string(), agreed);
        };
        models.push_back({example.solution.mistake, predicts, evidence});
    }
    try {
        return any_predicts(models, failure)
                   ? match_mistake(models, failure, subject.ask(probes(subject.stop())))
                   : std::nullopt;
    } catch (const JuryError&) {
        return std::nullopt;
    }
}

}  // namespace cpkit
