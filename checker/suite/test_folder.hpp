#pragma once

#include "checker/judge/test_record.hpp"
#include "checker/suite/choice.hpp"

namespace cpkit {

struct WrittenSet {
    struct Catch {
        Message solution;
        std::optional<TestRun> failure;
        std::string test;
    };

    TestRecord record;
    std::vector<Catch> catches;
    std::optional<Strength> strength;  ///< Where the tests were chosen.
};

struct SetRequest {
    std::string problem_words;  ///< As the user named it, quoted for a shell.
    fs::path folder;
    std::uint64_t seed = 1;
    bool is_plan_only = false;
    std::vector<std::string> to_catch{};  ///< Programs, and folders of them.
    Existing existing = Existing::refuse;
};

/// Writes the chosen tests into the folder, then a counterexample for each solution to catch, and
/// keeps those that were added before. Another kit that wants the folder waits its turn.
WrittenSet write_test_set(Session& session, const SetRequest& request);

}  // namespace cpkit
