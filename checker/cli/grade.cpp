#include <fmt/format.h>
#include <set>

#include "checker/base/errors.hpp"
#include "checker/base/places.hpp"
#include "checker/cli/interrupts.hpp"
#include "checker/cli/session.hpp"
#include "checker/report/class_files.hpp"
#include "checker/report/grade_report.hpp"
#include "checker/run/build/needed_paths.hpp"
#include "checker/run/linux/os.hpp"

namespace cpkit {
namespace {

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
        arguments.seed(seed_);
        arguments.shard(shard_);
        arguments.flag("--regrade", regrade_, "Judge again what has been judged before");
        arguments.flag("--force", force_, "Replace a sheet or page that you have edited");
        run_options_.declare(arguments);
    }

    ExitStatus run(Context& context) override {
        Session session(context, problem_name_, run_options_);
        const Manifest& manifest = session.problem().manifest();
        const fs::path out =
            out_ ? fs::path(*out_) : fs::path("cpkit-out") / manifest.id / class_name();
        const Builder builder;
        const Roster roster = read_class(context, out, manifest.id, builder.languages());
        if (!run_options_.unconfined) {
            require_confinement(
                {folder_, out, manifest.folder, data_.value_or(folder_), cache_folder()},
                readable_paths(roster, session.pool().lead()));
        }
        const std::vector<Test> tests = session.tests(data_, seed_);
        if (tests.empty())
            throw UsageError("the problem has no tests. Add some to its manifest, or give --data.");
        // A checker that does not compile is the problem's fault, and not each student's.
        session.problem().check(tests.front().input, tests.front().answer, tests.front().answer);
        Exam exam{session.problem(), tests, session.limits(), session.build_options(),
                  manifest.time_rule && !run_options_.time_limit};
        if (!run_options_.unconfined) exam.build.confine = Confine::everything;

        make_folder(out / results_folder_name);
        say_on_interrupt("What has been judged is saved. Run the same command to go on.\n");
        const auto workers = static_cast<int>(run_options_.jobs.value_or(os::usable_cores()));
        const Grading grading =
            grade(exam, builder, roster.submissions, ResultStore(out / results_folder_name, exam),
                  {workers, regrade_}, context.console);
        const ClassView view(exam, roster, grading);
        if (!shard_) write_class_files(view, out, force_ ? Existing::replace : Existing::refuse);
        present(context, view, out);
        return ExitStatus::fine;
    }

  private:
    fs::path class_name() const {
        const fs::path real = fs::weakly_canonical(fs::absolute(folder_));
        return (real.has_filename() ? real : real.parent_path()).stem();
    }

    static std::vector<fs::path> readable_paths(const Roster& roster, Runner& runner) {
        std::vector<fs::path> paths = system_paths();
        std::set<const Language*> seen{nullptr};
        for (const Submission& one : roster.submissions) {
            if (!seen.insert(one.language).second) continue;
            try {
                for (const fs::path& path :
                     paths_of_language(*one.language, find_tool(*one.language, runner)))
                    paths.push_back(path);
            } catch (const UsageError&) {
                // Those students will be told that their language is missing.
            }
        }
        return paths;
    }

    static void require_confinement(const std::vector<fs::path>& secrets,
                                    const std::vector<fs::path>& readable) {
        if (!can_confine()) {
            throw UsageError(
                "programs cannot be confined here: that needs Linux 5.13 or later, with Landlock "
                "on. Add --unconfined to let them run with your rights, files and network.");
        }
        for (const fs::path& secret : secrets) {
            const std::string real = fs::weakly_canonical(fs::absolute(secret)).string() + "/";
            for (const fs::path& open : readable) {
                if (!real.starts_with((open / "").string())) continue;
                throw UsageError(
                    fmt::format("{} is inside {}, where programs find libraries and so may read. "
                                "Move it, or add --unconfined.",
                                secret.string(), open.string()));
            }
        }
    }

    /// With a shard, only its students.
    Roster read_class(Context& context, const fs::path& out, const std::string& problem_id,
                      const std::vector<Language>& languages) const {
        if (std::error_code ignored; fs::equivalent(folder_, out, ignored)) {
            throw UsageError("--out names the class's own folder. Choose another.");
        }
        context.console.update({"Reading " + folder_});
        Roster roster = read_roster(read_handed_in(folder_, out, languages), problem_id, languages);
        if (roster.submissions.empty()) {
            throw UsageError(fmt::format(
                "{} holds no submissions. It needs a file, a folder or a zip for each student.",
                folder_));
        }
        if (!roster.wrapper.empty())
            context.console.note("the students are taken to be those in " + roster.wrapper);
        std::vector<Submission> all = std::exchange(roster.submissions, {});
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (shard_.value_or(Shard{}).owns(i)) roster.submissions.push_back(std::move(all[i]));
        }
        return roster;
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
    bool regrade_ = false;
    bool force_ = false;
    RunOptions run_options_;
};

}  // namespace

std::unique_ptr<Subcommand> grade_command() { return std::make_unique<GradeCommand>(); }

}  // namespace cpkit
