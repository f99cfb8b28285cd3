#include <fmt/format.h>

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/cli/loose_files.hpp"
#include "checker/cli/session.hpp"
#include "checker/package/catalogue.hpp"
#include "checker/report/explain_report.hpp"
#include "checker/report/failure.hpp"
#include "checker/report/results_json.hpp"
#include "checker/report/stress_report.hpp"
#include "checker/stress/save.hpp"

namespace cpkit {
namespace {

class StressCommand final : public Subcommand {
  public:
    Help help() const override {
        return {"stress", "Find a failing input, shrink it, show it and save it",
                "PROBLEM mine.cpp"};
    }

    void declare(Arguments& arguments) override {
        arguments.optional_positional("PROBLEM", problem_name_,
                                      "A problem that `list` shows, or a folder");
        arguments.optional_positional("SOLUTION", solution_name_,
                                      "A source, an executable, or a name from `list`");
        arguments.text("--against", "SOLUTION", against_name_,
                       "Take the expected output from this solution");
        arguments.seed(plan_.seed);
        arguments.count("--cases", "N", plan_.cases, 1'000'000'000'000,
                        "Stop after this many cases");
        arguments.seconds("--seconds", plan_.seconds, "Stop after this long (default 10)");
        arguments.text("--family", "FAMILY", plan_.family, "Only this kind of input");
        arguments.text("--size", "SIZE", size_, "Only this size, such as 8x8");
        arguments.parameters(plan_.parameters);
        arguments.flag("--no-pack", no_pack_, "One case in each run");
        arguments.flag("--no-fork", no_fork_, "A new process for every run, which is slower");
        arguments.text("--input", "FILE", input_file_,
                       "Start from this input instead of searching");
        arguments.option(
            "--exhaustive", "[SIZE]", [this](const std::string& size) { exhaustive_ = size; },
            "Try every valid input up to this size");
        arguments.flag("--sanitize", sanitize_,
                       "Run again under ASan and UBSan, and show the line");
        arguments.text("--out", "DIR", out_, "Where to save (default cpkit-out/PROBLEM)");
        arguments.shard(shard_);
        loose_.declare(arguments);
        run_options_.declare(arguments);
    }

    ExitStatus run(Context& context) override {
        Session session(context, open(), run_options_);
        try {
            return search(context, session);
        } catch (const JuryError& error) {
            throw KitError(error.what() + saved_for(error, session.problem()));
        }
    }

  private:
    struct Outcome {
        const Judge* judge;
        StressResult result;
        DiagnosisOutcome diagnosis{};
        bool sanitized = false;
        std::optional<SanitizerFinding> finding{};
        std::string saved{};
        std::string original{};
        std::string repeat{};
        std::string explain{};
    };

    std::unique_ptr<Problem> open() {
        if (loose_.given() && !solution_name_.empty()) {
            throw UsageError(
                "--gen and --ref, and the options that go with them, take the place of PROBLEM. "
                "Give one or the other.");
        }
        if (loose_.given()) problem_name_.swap(solution_name_);
        if (solution_name_.empty()) {
            throw UsageError(
                loose_.given() || !problem_name_.empty()
                    ? "SOLUTION is required. Give PROBLEM SOLUTION, or --gen G --ref R SOLUTION."
                    : "PROBLEM is required. Give PROBLEM SOLUTION, or --gen G --ref R SOLUTION.");
        }
        return loose_.given() ? loose_.open(!input_file_, run_options_.time_limit)
                              : open_problem(problem_name_);
    }

    fs::path save_folder(const Problem& problem) const {
        return out_ ? fs::path(*out_) : fs::path("cpkit-out") / problem.manifest().id;
    }

    /// Shards run at once, so each saves under names of its own.
    std::string shard_mark() const { return shard_ ? fmt::format("-shard{}", shard_->number) : ""; }

    /// The end of the message about a helper's failure.
    std::string saved_for(const JuryError& error, const Problem& problem) const {
        if (error.input.empty()) return "";
        try {
            return " The input is in " + save_texts({{".in", error.input}}, save_folder(problem),
                                                    "trouble" + shard_mark())
                                             .front()
                                             .string();
        } catch (const UsageError& unsaved) {
            return std::string(" The input was not saved: ") + unsaved.what();
        }
    }

    ExitStatus search(Context& context, Session& session) const {
        const StressOptions options = stress_options(context, session.problem());
        const Program& program = session.build_one(solution_name_);
        if (!options.input && !program.compile_error) session.prepare_to_generate();
        const Program* against = build_against(session);

        const Judge plain = session.judge(program, against);
        StressOptions quick = options;
        if (!no_fork_) quick.build_server = [&] { return session.server(program); };
        Outcome outcome{&plain, stress(session.pool(), plain, quick, context.console)};
        outcome.diagnosis = session.diagnose(session.judge(program), options.plan, outcome.result);
        std::optional<Judge> checked;
        if (const Program* built =
                sanitize_ && !program.compile_error ? session.sanitized(program) : nullptr) {
            sanitize(context, session, checked.emplace(session.judge(*built, against)), options,
                     outcome);
        }

        // What was found is shown even if it cannot be saved.
        std::string save_error;
        try {
            save(context, outcome);
        } catch (const UsageError& error) {
            save_error = error.what();
        }
        present(context, options, outcome);
        if (!save_error.empty())
            context.console.error("the counterexample was not saved: " + save_error);
        if (!save_error.empty() && out_) return ExitStatus::unusable;
        return outcome.result.verdict == Verdict::AC ? ExitStatus::fine : ExitStatus::at_fault;
    }

    StressOptions stress_options(Context& context, const Problem& problem) const {
        const bool steers_search =
            plan_.cases || plan_.seconds || plan_.family || size_ || !plan_.parameters.empty();
        if ((input_file_ && exhaustive_) || ((input_file_ || exhaustive_) && steers_search)) {
            throw UsageError(
                "choose one way to get inputs: --input, --exhaustive, or a search with "
                "--cases, --seconds, --family, --size and --with.");
        }
        if (input_file_ && shard_)
            throw UsageError("--input gives one input, which --shard cannot split.");
        StressOptions options{plan_};
        options.plan.shard = shard_.value_or(Shard{});
        options.plan.pack = !no_pack_;
        if (size_) options.plan.size = read_size(problem, "--size", *size_);
        options.plan.firm = plan_.seconds.has_value();
        if (input_file_) {
            Notes notes;
            options.input = load_input(problem, *input_file_, Bounds::statement, notes);
            context.console.notes(notes);
        }
        if (exhaustive_) options.exhaustive_size = exhaustive_size(problem, *exhaustive_);
        return options;
    }

    static int exhaustive_size(const Problem& problem, const std::string& given) {
        if (problem.enumeration() == nullptr)
            throw UsageError("this problem cannot list all its inputs.");
        const Enumeration::Scale scale = problem.enumeration()->scale();
        const std::int64_t size = given.empty() ? scale.usual : parse_integer(given).value_or(0);
        if (size < scale.least || size > scale.most) {
            throw UsageError(
                fmt::format("--exhaustive takes a number of {}s from {} to {}, not \"{}\".",
                            scale.unit, scale.least, scale.most, given));
        }
        return static_cast<int>(size);
    }

    const Program* build_against(Session& session) const {
        if (!against_name_) return nullptr;
        const Program& against = session.build_one(*against_name_);
        if (against.compile_error) {
            throw KitError(fmt::format("{}, the solution to compare against, does not compile: {}",
                                       against.label, against.compile_error->first_line()));
        }
        return &against;
    }

    /// Reruns the counterexample; or, if there is none, searches for what passes only by luck.
    static void sanitize(Context& context, Session& session, const Judge& checked,
                         const StressOptions& options, Outcome& outcome) {
        outcome.sanitized = true;
        if (outcome.result.counterexample) {
            const TestRun again =
                checked.examine(session.pool().lead(), outcome.result.counterexample->tested.input);
            outcome.finding = read_sanitizer_report(checked.program(), again.run);
            return;
        }
        StressResult result = stress(session.pool(), checked, options, context.console);
        if (!result.counterexample) return;
        outcome.finding =
            read_sanitizer_report(checked.program(), result.counterexample->tested.run);
        if (!outcome.finding) return;
        result.counterexample->tested.fault.message =
            "it passes as a judge builds it, but only by luck: its behaviour is undefined";
        outcome.judge = &checked;
        outcome.result = std::move(result);
    }

    void save(const Context& context, Outcome& outcome) const {
        if (!outcome.result.counterexample) return;
        const Problem& problem = outcome.judge->problem();
        const StressResult& result = outcome.result;
        const TestRun& tested = result.counterexample->tested;
        std::vector<SavedText> texts{{".in", tested.input}, {".ans", tested.answer}};
        if (problem.shrinking() != nullptr && problem.shrinking()->may_break_constraints() &&
            tested.input != result.first_failing_input) {
            texts.push_back({"-original.in", result.first_failing_input});
            texts.push_back({"-original.ans", result.first_failing_answer});
        }
        const std::string stem =
            solution_name_ == "-" ? "stdin" : outcome.judge->program().file.stem();
        const std::vector<fs::path> paths =
            save_texts(texts, save_folder(problem), stem + shard_mark());
        outcome.saved = paths[0];
        if (paths.size() > 2) outcome.original = paths[2];

        const std::string solution = solution_name_.size() > 1 && solution_name_[0] == '-'
                                         ? "./" + solution_name_
                                         : solution_name_;
        std::vector<std::string> words =
            loose_.given() ? loose_.as_arguments() : std::vector{problem_name_};
        words.insert(words.begin(), "explain");
        words.insert(words.end(), {solution, "--input", outcome.saved});
        for (const std::string& word : run_options_.as_arguments()) words.push_back(word);
        outcome.explain = context.command_line(words);
        words[0] = "stress";
        if (out_) words.insert(words.end(), {"--out", *out_});
        if (sanitize_) words.emplace_back("--sanitize");
        outcome.repeat = context.command_line(words);
    }

    static void present(Context& context, const StressOptions& options, const Outcome& outcome) {
        const Judge& judge = *outcome.judge;
        if (context.json) {
            Json object = stress_json(judge, options, outcome.result, outcome.diagnosis.named);
            object.set("sanitizer", sanitizer_json(outcome.finding))
                .set("saved", outcome.saved.empty() ? Json() : outcome.saved)
                .set("original", outcome.original.empty() ? Json() : outcome.original)
                .set("repeat", outcome.repeat.empty() ? Json() : outcome.repeat);
            context.console.write(object.dump());
            return;
        }
        Document document = stress_report(judge, options, outcome.result);
        if (outcome.sanitized) append(document, sanitizer_report(judge.program(), outcome.finding));
        if (!outcome.saved.empty()) {
            Pointers files{{{"Saved", outcome.saved}, {"Repeat", outcome.repeat}}};
            if (!outcome.original.empty())
                files.items.insert(files.items.begin() + 1, {"Original", outcome.original});
            document.emplace_back(std::move(files));
        }
        if (outcome.result.counterexample && judge.problem().teaching() != nullptr &&
            !judge.program().sanitized) {
            append(document, diagnosis_line(outcome.diagnosis));
            if (!outcome.explain.empty())
                document.emplace_back(Pointers{{{"See why", outcome.explain}}});
        }
        context.console.show(document);
    }

    std::string problem_name_;
    std::string solution_name_;
    std::optional<std::string> against_name_;
    std::optional<std::string> input_file_;
    std::optional<std::string> size_;
    std::optional<std::string> exhaustive_;
    std::optional<std::string> out_;
    std::optional<Shard> shard_;
    SearchPlan plan_;
    bool no_pack_ = false;
    bool no_fork_ = false;
    bool sanitize_ = false;
    LooseFiles loose_;
    RunOptions run_options_;
};

}  // namespace

std::unique_ptr<Subcommand> stress_command() { return std::make_unique<StressCommand>(); }

}  // namespace cpkit
