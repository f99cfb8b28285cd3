#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/cli/loose_files.hpp"
#include "checker/cli/run_options.hpp"
#include "checker/report/spec_report.hpp"
#include "checker/report/test_set_report.hpp"

namespace cpkit {
namespace {

class GenCommand final : public Subcommand {
  public:
    void declare(Arguments& arguments) override {
        arguments.optional_problem(problem_name_);
        arguments.text("--family", "FAMILY", family_, tr("The kind of input (default random)"));
        arguments.text("--size", "SIZE", size_, tr("The size of each case, such as 8x8"));
        arguments.text("--up-to", "SIZE", up_to_, tr("Each case draws its own size, at most this"));
        arguments.flag("--max", at_limits_, tr("As large as the spec allows"));
        arguments.count("--cases", "N", cases_, 1'000'000'000, tr("Cases in the input"));
        arguments.parameters(parameters_);
        arguments.seed(seed_);
        arguments.text("--mutate", "STEPS", changes_,
                       tr("Change the input, as a command in tests.yaml does"));
        arguments.text("--out", "DIR", out_,
                       tr("Choose a test set, and write it as NAME.in and NAME.ans"));
        arguments.flag("--plan", is_plan_only_,
                       tr("With --out, write just the planned tests, which is quicker"));
        arguments.option(
            "--catch", "SOLUTION", [this](const std::string& name) { to_catch_.push_back(name); },
            tr("Add a test that this program fails, or each in this folder"));
        arguments.flag("--force", force_, tr("Replace files that are in the way"));
        loose_.declare_inputs(arguments);
        loose_.declare_reference(arguments);
        run_options_.declare(arguments);
    }

    ExitStatus run(Context& context) override {
        if (out_) {
            write_set(context, *out_);
        } else {
            print_one(context);
        }
        return ExitStatus::fine;
    }

  private:
    std::unique_ptr<Problem> open(Console& console) const {
        if (problem_name_.empty() == loose_.input_arguments().empty() ||
            (loose_.given() && !problem_name_.empty()))
            throw UsageError(problem_name_.empty() ? tr("PROBLEM is required, or --spec SPEC.")
                                                   : tr("give PROBLEM or --spec, not both."));
        std::unique_ptr<Problem> problem =
            loose_.given() ? loose_.open(console, run_options_)
                           : open_problem(problem_name_, run_options_.to_open());
        if (at_limits_ && problem->generator_spec() == nullptr)
            throw UsageError(
                tr("--max needs a spec that makes the inputs. For this problem, use --size or "
                   "--with."));
        if (const Spec* spec = problem->spec()) warn_of_doubts(*spec, console);
        return problem;
    }

    void print_one(Context& context) const {
        if (!to_catch_.empty())
            throw UsageError(tr("--catch adds to a test set, so it needs --out DIR."));
        if (is_plan_only_) throw UsageError(tr("--plan is for a test set, so it needs --out DIR."));
        if (size_ && up_to_) throw UsageError(tr("give --size or --up-to, not both."));
        if (at_limits_ && (size_ || up_to_))
            throw UsageError(tr("give --max or a size, not both."));
        Recipe recipe{
            family_.value_or("random"), {}, up_to_.has_value(), {}, seed_, parameters_, at_limits_};
        if (cases_) recipe.cases = static_cast<int>(*cases_);
        recipe.changes = read_changes(changes_.value_or(""));
        const auto problem = open(context.console);
        if (size_) recipe.size = read_size(*problem, verbatim("--size"), *size_);
        if (up_to_) recipe.size = read_size(*problem, verbatim("--up-to"), *up_to_);
        const std::string input = follow(*problem, recipe);
        for (const Message& warning : problem->shortfalls()) context.console.warning(warning);
        context.console.result_or_text(
            Json::Object{{"family", recipe.family}, {"seed", seed_}, {"input", input}}, input);
    }

    void write_set(Context& context, const fs::path& folder) const {
        if (family_ || size_ || up_to_ || at_limits_ || cases_ || changes_ ||
            !parameters_.empty()) {
            throw UsageError(
                tr("--out writes a whole test set, so it takes no --family, --size, --up-to, "
                   "--max, --cases, --with or --mutate. For one input, leave out --out and add > "
                   "FILE."));
        }
        if (loose_.given() && !loose_.typed().reference)
            throw UsageError(tr("--out writes answers too, so it needs --ref REFERENCE."));
        Session session(open(context.console), run_options_, context.console, context.stop);
        std::vector<std::string> words =
            loose_.given() ? loose_.input_arguments() : std::vector{problem_name_};
        for (std::string& word : words) word = shell_word(word);
        const WrittenSet set =
            write_test_set(session, {join(words, " "), folder, seed_, is_plan_only_, to_catch_,
                                     force_ ? Existing::replace : Existing::refuse});
        context.console.result_or_show(test_set_json(set, folder),
                                       test_set_report(session.problem(), set, folder));
    }

    std::string problem_name_;
    std::optional<std::string> family_;
    std::optional<std::string> size_;
    std::optional<std::string> up_to_;
    std::optional<std::int64_t> cases_;
    std::map<std::string, std::string> parameters_;
    std::uint64_t seed_ = 1;
    std::optional<std::string> out_;
    std::vector<std::string> to_catch_;
    std::optional<std::string> changes_;
    bool is_plan_only_ = false;
    bool force_ = false;
    bool at_limits_ = false;
    LooseFiles loose_;
    RunOptions run_options_;
};

}  // namespace

std::unique_ptr<Subcommand> gen_command() { return std::make_unique<GenCommand>(); }

}  // namespace cpkit
