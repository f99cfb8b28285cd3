#include <algorithm>

#include "checker/base/errors.hpp"
#include "checker/cli/session.hpp"
#include "checker/explain/probe_runner.hpp"
#include "checker/report/explain_report.hpp"
#include "checker/report/failure.hpp"
#include "checker/report/results_json.hpp"
#include "checker/report/stress_report.hpp"
#include "checker/report/study_site.hpp"

namespace cpkit {
namespace {

/// Long enough for the small inputs and the worst shapes; `stress` looks for rarer and smaller
/// failures.
constexpr double search_seconds = 1.5;
constexpr double shrink_effort = 1.0 / 6;

class ExplainCommand final : public Subcommand {
  public:
    Help help() const override {
        return {"explain", "Show where a program goes wrong, and name the mistake",
                "PROBLEM mine.cpp"};
    }

    void declare(Arguments& arguments) override {
        arguments.problem(problem_name_);
        arguments.optional_positional("SOLUTION", solution_name_,
                                      "The program (default: naive_bfs, as a lesson)");
        arguments.text("--input", "FILE", input_file_,
                       "Explain on this input instead of searching");
        arguments.text("--html", "FILE", html_file_, "Also write the report as one web page");
        arguments.flag("--force", force_, "Replace a file that is in the way");
        arguments.seed(options_.plan.seed);
        run_options_.declare(arguments);
    }

    ExitStatus run(Context& context) override {
        Session session(context, problem_name_, run_options_);
        const Problem& problem = session.problem();
        const KnownSolution* naive =
            problem.manifest().find_solution(problem.manifest().lesson_solution);
        if (solution_name_ == naive_name && problem.manifest().find_solution(naive_name) == nullptr)
            throw UsageError("SOLUTION is required: this problem has no worked lesson.");
        const Judge judge = session.judge(session.build_one(solution_name_));
        const bool is_lesson = naive != nullptr && judge.program().file == naive->file;
        if (input_file_ || is_lesson) {
            Notes notes;
            options_.input =
                load_input(problem,
                           is_lesson && !input_file_ ? naive->counterexample
                                                     : fs::path(input_file_.value_or("")),
                           Bounds::statement, notes);
            context.console.notes(notes);
        } else {
            session.prepare_to_generate();
        }

        StressResult result = stress(session.pool(), judge, options_, context.console);
        const DiagnosisOutcome diagnosis = session.diagnose(judge, options_.plan, result);
        keep_given_input(session, judge, result);
        if (result.counterexample) session.locate_runaway(judge, result.counterexample->tested);
        const Document document = is_lesson ? lesson(context, judge, result, diagnosis)
                                            : findings(context, session, judge, result, diagnosis);
        if (context.json) {
            context.console.write(stress_json(judge, options_, result, diagnosis.named).dump());
        } else {
            context.console.show(document);
        }
        if (html_file_) {
            const bool has_input = result.counterexample || options_.input;
            const Page page = explanation_page(problem, judge.program(), document,
                                               has_input ? case_in_question(problem, result) : "");
            write_pages({{*html_file_, to_html(page)}},
                        force_ ? Existing::replace : Existing::refuse);
            context.console.note("wrote " + *html_file_);
        }
        return ExitStatus::fine;
    }

  private:
    /// Diagnosis needs the shrunk failure, but the learner asked about their own input.
    void keep_given_input(Session& session, const Judge& judge, StressResult& result) const {
        const Drawing* drawing = judge.problem().drawing();
        if (!options_.input || !result.counterexample ||
            result.counterexample->tested.input == *options_.input || drawing == nullptr ||
            drawing->draw(*options_.input, "").empty()) {
            return;
        }
        TestRun given = judge.examine(session.pool().lead(), *options_.input);
        if (given.verdict == result.verdict) result.counterexample = Shrunk{std::move(given)};
    }

    /// The first wrong case of the input shown, or else its first.
    std::string case_in_question(const Problem& problem, const StressResult& result) const {
        if (!result.counterexample)
            return split_cases(problem, options_.input.value_or("")).front();
        const TestRun& tested = result.counterexample->tested;
        const std::vector<std::string> cases = split_cases(problem, tested.input);
        return cases[std::min(tested.fault.case_index.value_or(0), cases.size() - 1)];
    }

    Document lesson(const Context& context, const Judge& judge, const StressResult& result,
                    const DiagnosisOutcome& diagnosis) const {
        if (result.verdict == Verdict::CE) return compile_error_report(judge.program());
        Document document =
            lesson_report(judge.problem(), case_in_question(judge.problem(), result));
        if (diagnosis.named) append(document, diagnosis_line(diagnosis));
        document.emplace_back(Pointers{
            {{"Now try your own", context.command_line({"explain", problem_name_, "mine.cpp"})}}});
        return document;
    }

    Document findings(const Context& context, Session& session, const Judge& judge,
                      const StressResult& result, const DiagnosisOutcome& diagnosis) const {
        const Problem& problem = judge.problem();
        Document document = stress_report(judge, options_, result);
        const bool has_case =
            result.verdict == Verdict::WA || (result.verdict == Verdict::AC && options_.input);
        if (has_case && problem.teaching() != nullptr) {
            const std::string one_case = case_in_question(problem, result);
            // A failure that needs an earlier case would not show in a case that is asked alone.
            if (judge.examine(session.pool().lead(), one_case).verdict == result.verdict) {
                ProbeRunner probes(session.pool(), judge);
                append(document, problem.teaching()->inspect(probes, one_case));
            }
        }
        if (result.counterexample && problem.teaching() != nullptr)
            append(document, diagnosis_report(problem.manifest(), diagnosis));
        if (result.verdict == Verdict::AC) {
            document.emplace_back(
                Pointers{{{"No mistake to name. For a longer search",
                           context.command_line({"stress", problem_name_, solution_name_})}}});
        }
        return document;
    }

    std::string problem_name_;
    std::string solution_name_{naive_name};
    std::optional<std::string> input_file_;
    std::optional<std::string> html_file_;
    bool force_ = false;
    StressOptions options_{.plan = {.seconds = search_seconds}, .shrink_effort = shrink_effort};
    RunOptions run_options_;
};

}  // namespace

std::unique_ptr<Subcommand> explain_command() { return std::make_unique<ExplainCommand>(); }

}  // namespace cpkit
