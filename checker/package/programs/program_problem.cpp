#include "checker/package/programs/program_problem.hpp"

#include <fmt/format.h>

#include <future>

#include <cmath>
#include "checker/base/errors.hpp"
#include "checker/base/stopwatch.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/format/editor_traces.hpp"
#include "checker/format/format_shrinking.hpp"
#include "checker/format/spec/spec.hpp"
#include "checker/package/programs/doubts.hpp"
#include "checker/package/programs/external_checkers.hpp"
#include "checker/package/programs/generator_call.hpp"
#include "checker/package/programs/known_mistakes.hpp"
#include "checker/package/programs/spec_inputs.hpp"
#include "checker/problem/spec_plan.hpp"
#include "checker/run/build/source_signs.hpp"

namespace cpkit {
namespace {

constexpr double generator_seconds = 30;

/// Small enough for an int, since generators read it with atoi.
std::string seed_argument(std::uint64_t seed) {
    return std::to_string(1 + derive_seed(seed, 0) % 2'000'000'000);
}

class ProgramProblem final : public Problem {
  public:
    ProgramProblem(Manifest given, std::shared_ptr<CacheEntry> unpacked)
        : Problem(std::move(given)),
          unpacked_(std::move(unpacked)),
          // A reference is often a brute force.
          reference_(builder_,
                     {"reference",
                      programs().reference,
                      std::max(10.0, 10 * manifest().limits.seconds),
                      true,
                      programs().known_by_name,
                      {programs().input_file, programs().output_file, protocol::FileUse::either}}),
          checkers_(builder_, manifest()),
          shrinking_({[this] { return examples(); },
                      [this](const std::string& input) { return accepts(input); },
                      programs().can_validate(),
                      programs().spec ? std::optional(programs().spec->format) : std::nullopt,
                      programs().spec && programs().spec->is_doubtful()}) {
        if (programs().spec) inputs_.emplace(*programs().spec);
        if (programs().spec_generates()) families_ = families_for(programs().spec->format);
        for (const ProgramFamily& one : programs().families) {
            families_.push_back(one.family);
            generators_.try_emplace(
                one.generator, builder_,
                JuryProgram::Setup{"generator", one.generator, generator_seconds});
        }
    }

    Reading read(std::string bytes, Bounds /*bounds*/) const override {
        if (programs().spec) {
            Reading reading = format::read_input(programs().spec->format, bytes);
            if (const std::string objection = checkers_.validate(reading.clean).objection;
                !objection.empty())
                throw InputError({}, objection + ".");
            return reading;
        }
        // A package's bytes are what its judge would give, whatever they are.
        Reading reading =
            manifest().tests_as_judged ? Reading{bytes, {}} : undo_editor(bytes, false);
        ExternalCheckers::Opinion opinion = checkers_.validate(reading.clean);
        if (!opinion.objection.empty()) {
            const std::string first_objection = opinion.objection;
            Reading tidier = undo_editor(bytes, true);
            if (tidier.clean != reading.clean) opinion = checkers_.validate(tidier.clean);
            if (!opinion.objection.empty()) throw InputError({}, first_objection + ".");
            reading = std::move(tidier);
        }
        reading.extents = std::move(opinion.extents);
        return reading;
    }

    Reading read_answer(std::string bytes) const override {
        if (!manifest().tests_as_judged) return undo_editor(bytes, false);
        return {has_byte_order_mark(bytes) ? decode_text(bytes).text : bytes, {}};
    }

    std::string solve(std::string_view input) const override { return solve_within(input, 0); }

    std::string solve_in_search(std::string_view input) const override {
        if (input.size() >= shortest_too_slow_)
            throw SkippedInput(SkippedInput::Why::too_slow,
                               reference_.label() + " is too slow for so large an input.",
                               std::string(input));
        if (!programs().doubts.skips_inputs) return solve(input);
        // Time to answer a large input well, but little to waste on a brute force. There are only
        // two limits, since a fork server starts again for each change.
        constexpr std::size_t large = 50'000;
        const double seconds = (input.size() < large ? 0.5 : 1.5) *
                               std::sqrt(reference_.program().language.time_factor);
        // Some fill a large table first, whatever the input.
        const std::int64_t quickest_us = quickest_reference_us_;
        return solve_within(
            input,
            quickest_us < 0 ? 5 : seconds + std::floor(static_cast<double>(quickest_us) / 2e5) / 2);
    }

    std::optional<Fault> check(std::string_view input, std::string_view answer,
                               std::string_view output) const override {
        std::optional<Fault> fault = checkers_.check(input, answer, output);
        const Doubts& doubts = programs().doubts;
        if (fault && doubts.rounding && differ_by_rounding(answer, output))
            throw SkippedInput(SkippedInput::Why::rounding,
                               "the outputs differ only in far decimals. Say how close they must "
                               "be, as with --tolerance 1e-6.",
                               std::string(input));
        if (fault && !doubts.several_answers.empty() && may_be_another_answer(answer, output)) {
            throw SkippedInput(
                SkippedInput::Why::several_answers,
                fmt::format(
                    "I can't tell if the output is right. It differs from the reference's, but the "
                    "statement allows several answers: {}. Add --checker FILE to judge them.",
                    excerpt(doubts.several_answers, 160)),
                std::string(input));
        }
        return fault;
    }

    std::vector<std::string> size_parameters() const override {
        return programs().spec_generates() ? std::vector<std::string>{"a count"}
                                           : std::vector<std::string>{};
    }

    const std::vector<Family>& families() const override { return families_; }

    std::string generate(const Recipe& recipe) const override {
        if (programs().spec_generates())
            check_parameters(families_[family_index(families_, recipe.family)], recipe);
        std::string input =
            programs().spec_generates() ? inputs_->generate(recipe) : run_generator(recipe);
        std::string objection;
        try {
            if (programs().spec && !programs().spec_generates())
                input = format::read_input(programs().spec->format, input).clean;
            objection = checkers_.validate(input).objection;
        } catch (const InputError& error) {
            objection = fmt::format("{} refuses it at {}", programs().spec->label, error.what());
            objection.pop_back();
        }
        if (objection.empty()) return input;
        const std::string message = fmt::format(
            "{} made an invalid input; {}.",
            programs().spec_generates() ? programs().spec->label : call_of(recipe), objection);
        if (programs().doubts.skips_inputs)
            throw SkippedInput(SkippedInput::Why::invalid, message, std::move(input));
        throw InvalidGenerated(message, std::move(input));
    }

    std::vector<std::string> prepare_to_generate() const override {
        if (families_.empty()) return {};
        std::vector<std::future<void>> builds;
        const auto start = [&](const JuryProgram& program) {
            builds.push_back(std::async(std::launch::async, [&program] { program.build(); }));
        };
        for (const auto& generator : generators_) start(generator.second);
        if (!programs().reference.empty()) start(reference_);
        for (const JuryProgram& program : checkers_.validators()) start(program);
        for (const JuryProgram& program : checkers_.checkers()) start(program);
        for (std::future<void>& build : builds) build.get();
        for (const Sample& sample : programs().samples) try_on_reference(sample);
        if (generators_.empty()) return {};

        const JuryProgram& generator = generators_.at(programs().families.front().generator);
        const std::string complaint = seed_complaint();
        if (complaint.empty()) return {};
        return {fmt::format(
            "{} {}. Seed its random numbers from its last argument, and from nothing else",
            generator.label(), complaint)};
    }

    std::vector<std::string> shortfalls() const override {
        return inputs_ ? inputs_->shortfalls() : std::vector<std::string>{};
    }

    const Shrinking* shrinking() const override { return &shrinking_; }
    const Packing* packing() const override {
        return programs().spec_generates() && inputs_->holds_cases() ? &*inputs_ : nullptr;
    }
    const Enumeration* enumeration() const override {
        return programs().spec_generates() ? &*inputs_ : nullptr;
    }
    const Teaching* teaching() const override { return mistakes_.empty() ? nullptr : &mistakes_; }

  private:
    const Programs& programs() const { return manifest().programs; }

    std::string file_io_advice() const {
        const Program& program = reference_.program();
        const std::string name = input_file_stem(program.source, program.language.syntax);
        return name.empty() || !programs().input_file.empty()
                   ? ""
                   : fmt::format(" If the problem uses {}.in, add --file-io {}.", name,
                                 shell_word(name));
    }

    /// With 0 seconds, the reference has its own limit.
    std::string solve_within(std::string_view input, double seconds) const {
        {
            const std::lock_guard lock(lock_);
            if (last_solved_ && last_solved_->first == input) return last_solved_->second;
            if (const auto known = sample_answers_.find(input); known != sample_answers_.end())
                return known->second;
        }
        // An interactor may need no answer, and a reference that itself interacts can give none.
        if (!programs().interactor.empty()) return answer_for_interactor(input);
        if (programs().lacks_reference)
            throw UsageError("that needs answers. Add --ref REFERENCE.");
        if (programs().reference.empty())
            throw UsageError("the package has no accepted solution that the kit can run.");
        RunResult run = reference_.run({{}, input, seconds});
        if (!run.succeeded()) {
            const std::string message = fmt::format("{} failed: {}.", reference_.label(),
                                                    reference_.describe(run, seconds)) +
                                        file_io_advice();
            // A short input is slow for its values, which says nothing of longer ones.
            constexpr std::size_t fewest_telling_bytes = 20'000;
            const bool is_too_large = manifest().id.empty() && run.stop == Stop::cpu &&
                                      input.size() >= fewest_telling_bytes;
            if (is_too_large && programs().doubts.skips_inputs == (seconds > 0))
                shortest_too_slow_ = std::min<std::size_t>(shortest_too_slow_, input.size());
            if (!programs().doubts.skips_inputs && !is_too_large)
                throw JuryError(message, std::string(input));
            throw SkippedInput(
                run.stop == Stop::none ? SkippedInput::Why::invalid : SkippedInput::Why::too_slow,
                message, std::string(input));
        }
        if (!trim(run.output).empty()) has_printed_ = true;
        if (!has_printed_) require_output(input);
        const std::lock_guard lock(lock_);
        if (quickest_reference_us_ < 0 || run.cpu_us < quickest_reference_us_)
            quickest_reference_us_ = run.cpu_us;
        slowest_reference_us_ = std::max(slowest_reference_us_, run.cpu_us);
        return std::move(run.output);
    }

    std::string answer_for_interactor(std::string_view input) const {
        if (programs().reference.empty() || reference_interacts_) return "";
        RunResult run = reference_.run({{}, input, 2});
        reference_interacts_ = !run.succeeded();
        return run.succeeded() ? std::move(run.output) : "";
    }

    /// A brute force may be too slow for a sample, whose own answer then serves.
    void try_on_reference(const Sample& sample) const {
        if (!sample.answer || programs().reference.empty() || !programs().interactor.empty())
            return;
        std::optional<Fault> fault;
        try {
            fault = check(sample.input, *sample.answer, solve_in_search(sample.input));
        } catch (const SkippedInput& skipped) {
            if (skipped.why == SkippedInput::Why::invalid)
                throw JuryError(fmt::format("On {}, {} Correct it, or use another.", sample.name,
                                            skipped.what()),
                                sample.input);
        }
        if (fault) {
            throw JuryError(fmt::format("{} is wrong on {}: {}. Correct it, or use another. If "
                                        "several answers are right, add --checker FILE.",
                                        reference_.label(), sample.name, fault->message),
                            sample.input);
        }
        const std::lock_guard lock(lock_);
        sample_answers_.emplace(sample.input, *sample.answer);
    }

    const ProgramFamily& family_of(const Recipe& recipe) const {
        if (families_.empty())
            throw UsageError(
                "this problem has no generator. Use its stored tests with `judge`, or give "
                "`stress` an --input.");
        return programs().families[family_index(families_, recipe.family)];
    }

    std::vector<std::string> arguments_of(const Recipe& recipe) const {
        const ProgramFamily& own = family_of(recipe);
        check_parameters(own.family, recipe);
        std::vector<std::string> arguments = own.arguments;
        for (const Parameter& parameter : own.family.parameters) {
            const auto given = recipe.parameters.find(parameter.name);
            arguments.push_back(given != recipe.parameters.end() ? given->second : parameter.usual);
        }
        return with_seed(std::move(arguments), seed_argument(recipe.seed),
                         generators_.at(own.generator).program().source);
    }

    std::string call_of(const Recipe& recipe) const {
        return fmt::format("{}, given {},", generators_.at(family_of(recipe).generator).label(),
                           join(arguments_of(recipe), " "));
    }

    std::string run_generator(const Recipe& recipe) const {
        const JuryProgram& generator = generators_.at(family_of(recipe).generator);
        if (recipe.size || recipe.at_limits || recipe.cases.value_or(1) != 1) {
            throw UsageError(
                "this problem's generator takes no size or number of cases, only its own "
                "parameters.");
        }
        RunResult run = generator.run({arguments_of(recipe)});
        if (!run.succeeded())
            throw JuryError(fmt::format("{} failed: {}.{}", call_of(recipe),
                                        generator.describe(run),
                                        seed_advice(arguments_of(recipe))));
        if (run.output.empty())
            throw JuryError(call_of(recipe) +
                            " printed nothing. It must write the input to standard output.");
        return with_final_line_feed(replace_all(run.output, "\r\n", "\n"));
    }

    /// Empty if the seed decides the first family's input.
    std::string seed_complaint() const {
        const auto draw = [&](std::uint64_t seed) {
            return run_generator({.family = families_.front().name, .seed = seed});
        };
        const std::string first = draw(0);
        // Tiny inputs may be equal by chance, so neither finding rests on one comparison.
        for (std::uint64_t seed = 1; draw(seed) == first; ++seed) {
            if (seed == 12) return "ignores the seed: it printed the same input for 13 of them";
        }
        for (int again = 0; again < 2; ++again) {
            if (draw(0) != first)
                return "does not repeat itself: it printed different inputs for the same seed";
        }
        return "";
    }

    /// Enough to tell a rule from chance, unless they are large or slow to make.
    std::vector<std::string> examples() const {
        std::vector<std::string> inputs;
        std::size_t bytes = 0;
        const Stopwatch stopwatch;
        for (std::uint64_t seed = 0; seed < 40 && !families_.empty(); ++seed) {
            if (seed >= 4 && (bytes > mebibyte || stopwatch.seconds() > 5)) break;
            try {
                bytes +=
                    inputs
                        .emplace_back(generate({.family = families_[seed % families_.size()].name,
                                                .cases = 1,
                                                .seed = seed}))
                        .size();
            } catch (const JuryError&) {
                // The failure in hand is real, and a generator's rare slip should not hide it.
            }
        }
        return inputs;
    }

    /// An empty answer may be right now and then. But if all are empty, so is the comparison.
    void require_output(std::string_view input) const {
        const std::lock_guard lock(probe_lock_);
        if (has_printed_ || silence_allowed_) return;
        std::vector<std::string> others = examples();
        for (const fs::path& sample : manifest().samples()) others.push_back(read_file(sample));
        for (const PlannedTest& test : manifest().tests) {
            if (!test.file.empty()) others.push_back(read_file(test.file));
        }
        const Stopwatch stopwatch;
        std::int64_t tried = 0;
        for (; tried < std::ssize(others) && !has_printed_ && stopwatch.seconds() < 10; ++tried)
            has_printed_ =
                has_printed_ ||
                !trim(reference_.run({{}, others[static_cast<std::size_t>(tried)]}).output).empty();

        const Program& program = reference_.program();
        const bool uses_files = opens_files(program.source, program.language.syntax);
        // A checker may have no use for the answer.
        silence_allowed_ =
            has_printed_ || (!uses_files && (tried == 0 || !programs().checkers.empty()));
        if (silence_allowed_) return;
        throw JuryError(
            fmt::format("{} printed nothing on {}, so there is nothing to compare with.{} It must "
                        "read standard input and print to standard output.",
                        reference_.label(),
                        tried == 0 ? "the input" : "any of " + counted(tried + 1, "input"),
                        uses_files ? " It opens files, as with freopen." : "") +
                file_io_advice(),
            std::string(input));
    }

    bool accepts(const std::string& input) const {
        try {
            if (!checkers_.validate(input).objection.empty()) return false;
        } catch (const JuryError&) {
            return false;
        }
        // The spec has passed it, and the reference gets its turn when it is judged.
        if (programs().spec || programs().reference.empty() || !programs().interactor.empty())
            return true;
        std::unique_lock lock(lock_);
        // A smaller input should be quicker, unless it is broken and the reference never ends.
        const double patience = slowest_reference_us_ < 100'000 ? 1 : 0;
        lock.unlock();
        RunResult run = reference_.run({{}, input, patience});
        lock.lock();
        if (run.succeeded()) last_solved_.emplace(input, run.output);
        return run.succeeded();
    }

    std::shared_ptr<CacheEntry> unpacked_;
    Builder builder_;
    JuryProgram reference_;
    ExternalCheckers checkers_;
    FormatShrinking shrinking_;
    KnownMistakes mistakes_{*this, builder_};
    std::vector<Family> families_;
    std::map<fs::path, JuryProgram> generators_;
    std::optional<SpecInputs> inputs_;

    mutable std::mutex lock_;
    mutable std::int64_t slowest_reference_us_ = 0;
    mutable std::atomic<std::int64_t> quickest_reference_us_ = -1;
    mutable std::map<std::string, std::string, std::less<>> sample_answers_;
    mutable std::atomic<std::size_t> shortest_too_slow_ = std::string::npos;
    mutable std::atomic<bool> reference_interacts_ = false;
    mutable std::atomic<bool> has_printed_ = false;
    mutable std::mutex probe_lock_;
    mutable bool silence_allowed_ = false;
    /// A candidate is solved to see that it can be, and at once again to judge it.
    mutable std::optional<std::pair<std::string, std::string>> last_solved_;
};

}  // namespace

std::unique_ptr<Problem> make_program_problem(Manifest manifest,
                                              std::shared_ptr<CacheEntry> unpacked) {
    return std::make_unique<ProgramProblem>(std::move(manifest), std::move(unpacked));
}

}  // namespace cpkit
