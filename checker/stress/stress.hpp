#pragma once

#include <optional>
#include <string>

#include "checker/stress/guided/guided_search.hpp"
#include "checker/stress/schedule.hpp"
#include "checker/stress/shrink.hpp"

namespace cpkit {

/// What the user has said is allowed, where the spec is in doubt.
enum class Allowed { nothing, given_input, whole_spec };

struct StressOptions {
    SearchPlan plan{};
    // Either of these takes the place of the random search.
    std::optional<std::string> input{};
    std::optional<int> exhaustive_size{};
    double shrink_effort = 1;  ///< With 0, the failure is not even run again.
    /// Whether to tell a sure failure from one that is in doubt, and to look for a sure one.
    bool weighs_doubts = false;
    Allowed allowed = Allowed::given_input;

    /// Builds the program as a fork server, or gives null. Called only if the search goes on long
    /// enough to gain by it.
    std::function<const Program*()> build_server{};
    /// With one, a search that is bounded only by time is guided once it has been blind a while.
    std::function<std::unique_ptr<Observer>()> make_observer{};
};

struct StressResult : SearchCounts {
    Verdict verdict = Verdict::AC;
    double seconds = 0;  ///< Of the search alone.
    InputsTried tried;
    GuidedCounts guided;
    /// In an exhaustive search, up to which size each input also had a run to itself.
    int alone_up_to = 0;
    std::string first_failing_input;
    std::optional<std::string> first_failing_answer;
    std::optional<Shrunk> counterexample;
    /// With one, the verdict holds only if the doubt is settled against the program.
    std::optional<Doubt> doubt;
    /// Beside a sure counterexample that is long, a short one that may not be allowed.
    std::optional<TestRun> shorter_if_allowed;
};

/// What shrinking or diagnosis may take, whose usual time is `usual`: no more than a search that
/// the user has bounded, but enough to be of use.
double seconds_after(const SearchPlan& plan, double usual);

/// Searches for an input that the program fails, and shrinks it.
StressResult stress(WorkerPool& pool, const Judge& judge, const StressOptions& options,
                    Progress& progress);

}  // namespace cpkit
