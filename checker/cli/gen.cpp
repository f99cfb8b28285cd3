#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/catalogue/catalogue.hpp"
#include "checker/cli/subcommand.hpp"
#include "checker/judge/test_set.hpp"
#include "checker/report/json.hpp"

namespace cpkit {
namespace {

class GenCommand final : public Subcommand {
  public:
    Help help() const override {
        return {"gen", "Print one input, or write a whole test set",
                "PROBLEM --seed 7 --out tests"};
    }

    void declare(Arguments& arguments) override {
        arguments.problem(problem_name_);
        arguments.text("--family", "FAMILY", family_, "The kind of input (default random)");
        arguments.size(size_, "Rows and columns of each case");
        arguments.count("--cases", "N", cases_, 1'000'000'000, "Cases in the input");
        arguments.seed(seed_);
        arguments.text("--out", "DIR", out_, "Write the test plan as NAME.in and NAME.ans");
        arguments.flag("--force", force_, "Replace files that are in the way");
    }

    ExitStatus run(Context& context) override {
        const auto problem = open_problem(problem_name_);
        if (out_) {
            write_plan(context, *problem, *out_);
            return ExitStatus::fine;
        }
        Recipe recipe{.family = family_.value_or("random"), .size = size_, .seed = seed_};
        if (cases_) recipe.cases = static_cast<int>(*cases_);
        const std::string input = problem->generate(recipe);
        context.console.write(
            context.json
                ? Json(Json::Object{{"family", recipe.family}, {"seed", seed_}, {"input", input}})
                      .dump()
                : input);
        return ExitStatus::fine;
    }

  private:
    void write_plan(Context& context, const Problem& problem, const fs::path& folder) const {
        if (family_ || size_ || cases_) {
            throw UsageError(
                "--out writes the whole test plan, so it takes no --family, --size or "
                "--cases. For one input, leave out --out and add > FILE.");
        }
        std::vector<FileToWrite> files;
        Json::Array names;
        for (Test& test : planned_tests(problem, seed_)) {
            files.push_back({folder / (test.name + ".in"), std::move(test.input)});
            files.push_back({folder / (test.name + ".ans"), std::move(test.answer)});
            names.emplace_back(Json::Object{{"name", test.name}});
        }
        write_files(files, force_ ? Existing::replace : Existing::refuse);
        if (context.json) {
            context.console.write(
                Json(Json::Object{{"folder", folder.string()}, {"seed", seed_}, {"tests", names}})
                    .dump());
        } else {
            context.console.show(
                {Pointers{{{"Wrote " + counted(std::ssize(names), "test"), folder}}}});
        }
    }

    std::string problem_name_;
    std::optional<std::string> family_;
    std::optional<Size> size_;
    std::optional<std::int64_t> cases_;
    std::uint64_t seed_ = 1;
    std::optional<std::string> out_;
    bool force_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> gen_command() { return std::make_unique<GenCommand>(); }

}  // namespace cpkit
