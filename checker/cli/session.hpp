#pragma once

#include <deque>

#include "checker/cli/subcommand.hpp"
#include "checker/explain/diagnosis.hpp"
#include "checker/run/build/builder.hpp"
#include "checker/stress/stress.hpp"
#include "checker/verify/verify.hpp"

namespace cpkit {

/// The options of every command that runs programs.
struct RunOptions {
    std::optional<double> time_limit;
    std::optional<std::int64_t> memory_limit;
    std::optional<std::int64_t> jobs;
    std::optional<std::string> standard;
    std::optional<std::string> flags;
    bool unconfined = false;

    void declare(Arguments& arguments);
    /// Those that decide a verdict, as arguments, for a command that repeats it.
    std::vector<std::string> as_arguments() const;
};

/// One problem, the workers, and the programs that a command has built.
class Session {
  public:
    Session(Context& context, const std::string& problem_name, RunOptions options);
    Session(Context& context, std::unique_ptr<Problem> problem, RunOptions options);

    const Problem& problem() const { return *problem_; }
    WorkerPool& pool() { return pool_; }

    /// Builds side by side. A name is a file, "-", or one of the problem's own solutions.
    std::vector<const Program*> build(const std::vector<std::string>& names);
    const Program& build_one(const std::string& name) { return *build({name}).front(); }
    /// The same program under ASan and UBSan; null, with a note, where that cannot be had.
    const Program* sanitized(const Program& program);

    /// The same program as a fork server; null where that cannot be had.
    const Program* server(const Program& program);

    Judge judge(const Program& program, const Program* against = nullptr);

    BuildOptions build_options() const;
    Inspection inspection(std::uint64_t seed);
    /// The problem's, with the user's changes.
    Limits limits();
    /// Shows any warnings about the problem's generator.
    void prepare_to_generate();
    /// The tests in `folder`, or else the plan's.
    std::vector<Test> tests(const std::optional<std::string>& folder, std::uint64_t seed);

    /// Names nothing unless the result has a failure that repeats.
    DiagnosisOutcome diagnose(const Judge& judge, const SearchPlan& plan,
                              const StressResult& result);
    /// Notes in the trial where the program was, if it ran away on a tiny input.
    void locate_runaway(const Judge& judge, TestRun& tested);

  private:
    fs::path locate(const std::string& name) const;

    Context& context_;
    std::unique_ptr<Problem> problem_;
    RunOptions options_;
    WorkerPool pool_;
    Builder builder_;
    std::deque<Program> programs_;
    std::optional<double> derived_seconds_;
    bool warned_ = false;
};

}  // namespace cpkit
