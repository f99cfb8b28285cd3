#pragma once

#include <gmock/gmock.h>

#include <deque>
#include <ostream>

#include "checker/run/build/builder.hpp"
#include "checker/stress/stress.hpp"
#include "checker/tests/support/sandbox.hpp"
#include "checker/workspace/catalogue.hpp"
#include "problems/common/grid.hpp"

namespace cpkit {

inline void PrintTo(Verdict verdict, std::ostream* out) { *out << code_of(verdict); }
inline std::ostream& operator<<(std::ostream& out, const Message& message) {
    return out << message.english();
}
inline bool operator==(const Message& message, std::string_view english) {
    return message.english() == english;
}

namespace test {

using testing::HasSubstr;
using testing::Not;

std::vector<std::string> in_english(const Messages& messages);

/// Times a C++ program by the steps that it takes, each a block of its code, so that its times are
/// the same on every machine and under any load.
struct StepClock {
    std::int64_t nanoseconds_a_step;
};

/// The engine, without the command line.
class Lab {
  public:
    explicit Lab(const std::string& problem_id, int workers = 2);
    Lab(const std::string& problem_id, StepClock clock);

    /// One of the problem's own solutions, or a path.
    const Judge& solution(const std::string& name);
    /// A source given as text.
    const Judge& source(const std::string& text, const std::string& file_name = "mine.cpp");
    /// The reference solution with one piece of text replaced.
    const Judge& mutant(const std::string& from, const std::string& to);

    /// Fails the test if the program cannot be built as a server.
    Judge with_server(const Judge& plain);

    TestRun run(const Judge& judge, const std::string& input);
    /// With no bound, it goes on until the program fails.
    StressResult stress(const Judge& judge, StressOptions options = {});

    std::unique_ptr<Problem> problem;
    Limits limits;
    BuildOptions options{.confine = can_confine() ? Confine::runs : Confine::nothing};
    WorkerPool pool;
    Progress progress;
    Sandbox sandbox;

  private:
    bool counts_steps_ = false;
    Builder builder_;
    std::deque<Program> programs_;
    std::deque<Judge> judges_;
};

/// The worst shapes are slow, so it has them only if the spec says "# large".
std::unique_ptr<Problem> problem_of_spec(const std::string& spec, const fs::path& reference = {});

std::vector<std::string> built_in_ids();
const std::vector<Manifest>& built_in_manifests();
/// Those, for the parameters of `suite`. Every test's process lists the parameters of all the
/// tests, so a process that runs one test of another suite gets none.
std::vector<Manifest> manifests_for(std::string_view suite);

/// A rescue input from grids such as "rx/@a".
std::string rescue_input(const std::vector<std::string>& grids);
std::vector<Grid> rescue_grids(std::string_view input);
/// A maze input from "00011/11001/...".
std::string maze_input(const std::string& rows);

/// The result's counterexample, which must exist.
const Shrunk& shrunk(const StressResult& result);

}  // namespace test
}  // namespace cpkit
