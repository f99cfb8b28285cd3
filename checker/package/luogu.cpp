#include "checker/base/errors.hpp"
#include "checker/base/yaml_file.hpp"
#include "checker/package/judge_programs.hpp"
#include "checker/package/judges.hpp"
#include "checker/package/parts.hpp"

namespace cpkit {
namespace {

/// A share of 100 points for test number `index`, the spare ones going to the last tests.
int points_for(std::size_t index, std::size_t tests) {
    return static_cast<int>((100 + index) / tests);
}

}  // namespace

Export export_luogu(const Manifest& manifest, const std::vector<Test>& tests) {
    Export result;
    Json::Object config;
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        // A name must hold exactly one run of digits.
        const std::string stem = std::to_string(index + 1);
        result.entries.push_back({stem + ".in", tests[index].input});
        result.entries.push_back({stem + ".out", tests[index].answer});
        bytes += tests[index].input.size() + tests[index].answer.size();
        config.emplace_back(stem + ".in",
                            Json::Object{{"timeLimit", limit_in_ms(manifest.limits)},
                                         {"memoryLimit", manifest.limits.memory_mib * 1024},
                                         {"score", points_for(index, tests.size())},
                                         {"subtaskId", 0}});
    }
    result.entries.push_back({"config.yml", to_yaml(config)});
    const JudgeProgram checker = checker_of(manifest, Style::testlib);
    if (checker.style != Style::testlib || checker.extension != ".cpp") {
        throw UsageError("Luogu takes only a checker in C++ that follows testlib's convention.");
    }
    result.entries.push_back({"checker.cpp", checker.source});

    constexpr std::size_t most_packed = 50'000'000;
    if (bytes > 2 * most_packed ||
        (bytes > most_packed && make_zip(result.entries).size() > most_packed)) {
        throw UsageError(
            "Luogu takes at most 100 MB of tests, or 50 MB packed. Export fewer with --data.");
    }
    result.notes.emplace_back(
        "on Luogu, give the problem the tag \"Special Judge\", and paste in the statement");
    return result;
}

}  // namespace cpkit
