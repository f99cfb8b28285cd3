#include "checker/package/export.hpp"

#include <fmt/format.h>

#include "checker/base/errors.hpp"
#include "checker/base/json.hpp"
#include "checker/base/text.hpp"
#include "checker/cli/run_options.hpp"

namespace cpkit {
namespace {

class ExportCommand final : public Subcommand {
  public:
    Help help() const override {
        return {"export", "Write a zip for a real judge",
                "PROBLEM --format icpc --out problem.zip"};
    }

    void declare(Arguments& arguments) override {
        arguments.problem(problem_name_);
        arguments.text("--format", "FORMAT", format_, "One of " + format_names());
        arguments.text("--out", "FILE", out_, "The zip to write");
        arguments.text("--data", "DIR", data_, "Use these tests, in place of the plan's");
        arguments.seed(seed_);
        arguments.flag("--force", force_, "Replace a file that is in the way");
    }

    ExitStatus run(Context& context) override {
        if (!format_ || !out_) {
            throw UsageError(fmt::format("export needs --out FILE, and --format with one of {}.",
                                         format_names()));
        }
        const ExportFormat& format = export_format(*format_);
        Session session(open_problem(problem_name_), {}, context.console);
        if (!session.problem().manifest().has_texts_and_plan) {
            throw UsageError(
                "export takes a built-in problem or a problem's folder, not an ICPC package.");
        }
        const Programs& programs = session.problem().manifest().programs;
        if (!programs.interactor.empty() || !programs.input_file.empty())
            throw UsageError(
                "export cannot carry an interactor or file_io, and without it the judge would give "
                "wrong verdicts.");
        const std::vector<Test> tests = session.tests(data_, seed_);
        const Export made = format.make(session.problem().manifest(), tests);
        write_files({{*out_, make_zip(made.entries)}},
                    force_ ? Existing::replace : Existing::refuse);

        context.console.notes(made.notes);
        if (!context.json) {
            const std::string label =
                fmt::format("Wrote {} for {}", counted(std::ssize(tests), "test"), format.name);
            context.console.show({Pointers{{{label, *out_}}}});
            return ExitStatus::fine;
        }
        Json::Array entries;
        for (const ZipEntry& entry : made.entries) entries.emplace_back(entry.path);
        context.console.write(Json(Json::Object{{"file", *out_},
                                                {"format", format.name},
                                                {"entries", entries},
                                                {"notes", made.notes}})
                                  .dump());
        return ExitStatus::fine;
    }

  private:
    static std::string format_names() {
        std::vector<std::string> names;
        for (const ExportFormat& format : export_formats()) names.emplace_back(format.name);
        return join(names, ", ");
    }

    std::string problem_name_;
    std::optional<std::string> format_;
    std::optional<std::string> out_;
    std::optional<std::string> data_;
    std::uint64_t seed_ = 1;
    bool force_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> export_command() { return std::make_unique<ExportCommand>(); }

}  // namespace cpkit
