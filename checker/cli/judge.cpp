#include <algorithm>

#include "checker/cli/run_options.hpp"
#include "checker/report/results_json.hpp"

namespace cpkit {
namespace {

class JudgeCommand final : public Subcommand {
  public:
    Help help() const override {
        return {"judge", "Verdict, time and memory on each test, side by side",
                "PROBLEM reference mine.cpp"};
    }

    void declare(Arguments& arguments) override {
        arguments.problem(problem_name_);
        arguments.positionals("SOLUTION", solution_names_,
                              "Sources, executables, or names from `list`");
        arguments.text("--data", "DIR", data_, "Use these NAME.in, with NAME.ans or NAME.out");
        arguments.seed(seed_);
        run_options_.declare(arguments);
    }

    ExitStatus run(Context& context) override {
        Session session(open_problem(problem_name_), run_options_, context.console);
        const std::vector<Test> tests = session.tests(data_, seed_);

        std::vector<Judged> judged;
        for (const Program* program : session.build(solution_names_)) {
            const Judge& judge = session.judge(*program);
            judged.push_back({&judge, run_tests(session.pool(), judge, tests, context.console)});
        }

        if (context.json) {
            context.console.write(judge_json(judged).dump());
        } else {
            context.console.show(judge_report(judged, tests));
        }
        const auto accepted = [](const Judged& one) { return one.card.verdict == Verdict::AC; };
        return std::all_of(judged.begin(), judged.end(), accepted) ? ExitStatus::fine
                                                                   : ExitStatus::at_fault;
    }

  private:
    std::string problem_name_;
    std::vector<std::string> solution_names_;
    std::optional<std::string> data_;
    std::uint64_t seed_ = 1;
    RunOptions run_options_;
};

}  // namespace

std::unique_ptr<Subcommand> judge_command() { return std::make_unique<JudgeCommand>(); }

}  // namespace cpkit
