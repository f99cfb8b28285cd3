#include <fmt/format.h>

#include "checker/base/errors.hpp"
#include "checker/cli/interrupts.hpp"
#include "checker/cli/run_options.hpp"
#include "checker/grade/graded_class.hpp"
#include "checker/report/class_files.hpp"
#include "checker/report/grade_report.hpp"

namespace cpkit {
namespace {

Reveal reveal_named(const std::string& what) {
    if (what == "line") return Reveal::line;
    if (what == "fix") return Reveal::fix;
    if (what != "none")
        throw UsageError(fmt::format("--reveal takes none, line or fix, not \"{}\".", what));
    return Reveal::nothing;
}

class GradeCommand final : public Subcommand {
  public:
    Help help() const override {
        return {"grade", "Mark a class, and see what it misunderstood",
                "PROBLEM class.zip --out report"};
    }

    void declare(Arguments& arguments) override {
        arguments.problem(problem_name_);
        arguments.positional("FOLDER", folder_,
                             "A folder or zip with a file, folder or zip for each student");
        arguments.text("--out", "DIR", out_, "Where to write (default cpkit-out/PROBLEM/FOLDER)");
        arguments.text("--data", "DIR", data_, "Use these NAME.in, with NAME.ans or NAME.out");
        arguments.option(
            "--reveal", "WHAT", [this](const std::string& what) { reveal_ = reveal_named(what); },
            "What feedback shows: none, line (the default) or fix");
        arguments.seconds("--budget", budget_,
                          "Look for each student's line for this long at most (default 10)");
        arguments.seed(seed_);
        arguments.shard(shard_);
        arguments.flag("--regrade", regrade_, "Judge again what has been judged before");
        arguments.flag("--force", force_, "Replace a sheet or page that you have edited");
        run_options_.declare(arguments);
    }

    ExitStatus run(Context& context) override {
        if (run_options_.language)
            throw UsageError(
                "grade goes by each file's ending. To change what an ending means, see \"Adding a "
                "language\" in the manual.");
        Session session(open_problem(problem_name_), run_options_, context.console);
        const fs::path out =
            out_ ? fs::path(*out_)
                 : fs::path("cpkit-out") / session.problem().manifest().id / class_name();
        say_on_interrupt("What has been judged is saved. Run the same command to go on.\n");
        const GradedClass graded(
            session, {folder_, out, data_, seed_, shard_.value_or(Shard{}), regrade_, reveal_,
                      budget_.value_or(usual_reveal_seconds)});

        const ClassView view(graded.exam, graded.roster, graded.grading);
        if (!shard_) write_class_files(view, out, force_ ? Existing::replace : Existing::refuse);
        present(context, view, out);
        return ExitStatus::fine;
    }

  private:
    fs::path class_name() const {
        const fs::path real = fs::weakly_canonical(fs::absolute(folder_));
        return (real.has_filename() ? real : real.parent_path()).stem();
    }

    void present(Context& context, const ClassView& view, const fs::path& out) const {
        if (context.json) {
            context.console.write(grade_json(view, !shard_)
                                      .set("folder", out.string())
                                      .set("shard", shard_ ? shard_->text() : Json())
                                      .dump());
            return;
        }
        Document document = grade_report(view);
        if (shard_) {
            document.emplace_back(
                Paragraph{fmt::format("That was shard {}. When all are in {}, run the command "
                                      "without --shard to write the report.",
                                      shard_->text(), (out / results_folder_name).string())});
        } else {
            document.emplace_back(Pointers{{{"Open in a browser", out / "index.html"},
                                            {"Marks", out / "grades.csv"},
                                            {"To hand back", out / "feedback"}}});
        }
        context.console.show(document);
    }

    std::string problem_name_;
    std::string folder_;
    std::optional<std::string> out_;
    std::optional<std::string> data_;
    std::uint64_t seed_ = 1;
    std::optional<Shard> shard_;
    Reveal reveal_ = Reveal::line;
    std::optional<double> budget_;
    bool regrade_ = false;
    bool force_ = false;
    RunOptions run_options_;
};

}  // namespace

std::unique_ptr<Subcommand> grade_command() { return std::make_unique<GradeCommand>(); }

}  // namespace cpkit
