#include <algorithm>

#include "checker/base/errors.hpp"
#include "checker/cli/workbench.hpp"
#include "checker/explain/interview.hpp"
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
        Workbench bench(context, problem_name_, run_options_);
        const Problem& problem = bench.problem();
        const KnownSolution* naive = problem.manifest().kind == Manifest::Kind::built_in
                                         ? problem.manifest().find_solution(naive_name)
                                         : nullptr;
        if (solution_name_ == naive_name && problem.manifest().find_solution(naive_name) == nullptr)
            throw UsageError("SOLUTION is required: this problem has no worked lesson.");
        const Examiner examiner = bench.examiner(bench.build_one(solution_name_));
        const bool is_lesson = naive != nullptr && examiner.program().file == naive->file;
        if (input_file_ || is_lesson) {
            Notes notes;
            options_.input =
                load_input(problem,
                           is_lesson && !input_file_ ? naive->counterexample
                                                     : fs::path(input_file_.value_or("")),
                           Bounds::statement, notes);
            context.console.notes(notes);
        } else {
            bench.prepare_to_generate();
        }

        StressResult result = stress(bench.crew(), examiner, options_, context.console);
        const DiagnosisOutcome diagnosis = bench.diagnose(examiner, options_.plan, result);
        keep_given_input(bench, examiner, result);
        if (result.counterexample) bench.locate_runaway(examiner, result.counterexample->trial);
        const Document document = is_lesson ? lesson(context, examiner, result, diagnosis)
                                            : findings(context, bench, examiner, result, diagnosis);
        if (context.json) {
            context.console.write(stress_json(examiner, options_, result, diagnosis.named).dump());
        } else {
            context.console.show(document);
        }
        if (html_file_) {
            const bool has_input = result.counterexample || options_.input;
            const Page page = explanation_page(problem, examiner.program(), document,
                                               has_input ? case_in_question(problem, result) : "");
            write_pages({{*html_file_, to_html(page)}},
                        force_ ? Existing::replace : Existing::refuse);
            context.console.note("wrote " + *html_file_);
        }
        return ExitStatus::fine;
    }

  private:
    /// Diagnosis needs the shrunk failure, but the learner asked about their own input.
    void keep_given_input(Workbench& bench, const Examiner& examiner, StressResult& result) const {
        const Drawing* drawing = examiner.problem().drawing();
        if (!options_.input || !result.counterexample ||
            result.counterexample->trial.input == *options_.input || drawing == nullptr ||
            drawing->draw(*options_.input, "").empty()) {
            return;
        }
        Trial given = examiner.examine(bench.crew().lead(), *options_.input);
        if (given.verdict == result.verdict) result.counterexample = Shrunk{std::move(given)};
    }

    /// The first wrong case of the input shown, or else its first.
    std::string case_in_question(const Problem& problem, const StressResult& result) const {
        if (!result.counterexample)
            return split_cases(problem, options_.input.value_or("")).front();
        const Trial& trial = result.counterexample->trial;
        const std::vector<std::string> cases = split_cases(problem, trial.input);
        return cases[std::min(trial.fault.case_index.value_or(0), cases.size() - 1)];
    }

    Document lesson(const Context& context, const Examiner& examiner, const StressResult& result,
                    const DiagnosisOutcome& diagnosis) const {
        if (result.verdict == Verdict::CE) return compile_error_report(examiner.program());
        Document document =
            lesson_report(examiner.problem(), case_in_question(examiner.problem(), result));
        if (diagnosis.named) append(document, diagnosis_line(diagnosis));
        document.emplace_back(Pointers{
            {{"Now try your own", context.command_line({"explain", problem_name_, "mine.cpp"})}}});
        return document;
    }

    Document findings(const Context& context, Workbench& bench, const Examiner& examiner,
                      const StressResult& result, const DiagnosisOutcome& diagnosis) const {
        const Problem& problem = examiner.problem();
        Document document = stress_report(examiner, options_, result);
        const bool has_case =
            result.verdict == Verdict::WA || (result.verdict == Verdict::AC && options_.input);
        if (has_case && problem.teaching() != nullptr) {
            const std::string one_case = case_in_question(problem, result);
            // A failure that needs an earlier case would not show in a case that is asked alone.
            if (examiner.examine(bench.crew().lead(), one_case).verdict == result.verdict) {
                Interview interview(bench.crew(), examiner);
                append(document, problem.teaching()->inspect(interview, one_case));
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
