#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/base/stop_token.hpp"
#include "checker/problem/abilities.hpp"
#include "checker/problem/manifest.hpp"
#include "checker/problem/teaching.hpp"
#include "checker/spec/reading.hpp"

namespace cpkit {

class Anatomy;

/// Why an output is not accepted.
struct Fault {
    Message message;
    std::optional<std::size_t> case_index{};  ///< The first wrong case, where that is known.
};

struct Assessment {
    std::optional<Fault> fault{};
    std::optional<Credit> credit{};
};

/// What can vouch for an output, weakest first.
enum class Oracle {
    given_answers,  ///< Only samples and tests have any.
    checker,        ///< One that is asked even where there is no answer.
    brute_force,    ///< A reference that may give up on an input, which is then passed over.
    reference,
};

/// What has the last word on whether an input is valid.
enum class Validation { nothing, spec, validator, own_reader };

/// All that the harness knows of a problem. Every method may be called from many threads at once.
class Problem {
  public:
    explicit Problem(Manifest manifest) : manifest_(std::move(manifest)) {}
    virtual ~Problem() = default;

    const Manifest& manifest() const { return manifest_; }

    const Spec* spec() const { return manifest_.programs.spec.get(); }  ///< May be null.
    /// Null unless it is the spec that makes the inputs.
    const Spec* generator_spec() const {
        return manifest_.programs.spec_generates() ? spec() : nullptr;
    }
    Validation validation() const;
    /// Whether an input from `generate` is known to be exactly valid, with no need to read it.
    bool vouches_for(const std::string& generated) const;
    /// A search starts with them.
    const std::vector<Sample>& samples() const { return manifest_.programs.samples; }
    /// Whether an author has planned its tests and written its texts. If not, its tests are a
    /// judge's own, and their names, bytes and answers stand as they are.
    bool has_plan() const { return !manifest_.tests_as_judged; }
    /// Stored inputs that may be smaller than any that shrinking would reach.
    std::vector<fs::path> counterexamples() const;

    Oracle oracle() const;
    bool has_reference() const { return oracle() >= Oracle::brute_force; }
    /// Empty unless the reference is a program.
    const fs::path& reference_file() const { return manifest_.programs.reference; }
    const ComparisonRules& comparison() const { return manifest_.programs; }
    /// Whether only an output with the answer's very tokens is right.
    bool compares_tokens() const { return manifest_.programs.compares_tokens(); }
    const TalkRules& talk() const { return manifest_.programs; }

    /// Such as "mine.cpp on rescue". `interactor` is the label of any that the program talks to.
    Message heading_for(const Message& program, const Message& interactor) const;
    /// Of all that it has which decides a verdict, or how far feedback can go, apart from its tests
    /// and its interactor.
    std::string hash_of_rules(
        const std::function<std::string(const fs::path&)>& hash_of_program) const;

    /// Reads anyone's file. Throws InputError. Every other method takes only the clean form.
    virtual Reading read(std::string bytes, Bounds bounds) const = 0;
    /// Reads anyone's answer file.
    virtual Reading read_answer(std::string bytes) const;
    virtual std::string solve(std::string_view input) const = 0;
    /// For a search, which can go on to other inputs: it may give up early, with SkippedInput.
    virtual std::string solve_in_search(std::string_view input) const { return solve(input); }
    /// `answer` is a right output.
    virtual Assessment assess(std::string_view input, std::string_view answer,
                              std::string_view output) const = 0;
    /// Nothing if `output` is right.
    std::optional<Fault> check(std::string_view input, std::string_view answer,
                               std::string_view output) const {
        return assess(input, answer, output).fault;
    }
    /// Where there is no answer. Nothing unless a checker can do without one.
    virtual std::optional<Assessment> assess_alone(std::string_view /*input*/,
                                                   std::string_view /*output*/) const {
        return std::nullopt;
    }
    /// What a package adds to its interactor's arguments for this input.
    virtual std::vector<std::string> interactor_flags(std::string_view /*input*/) const {
        return {};
    }

    /// The names of the values in an InputSize. None, if its generator takes no size.
    virtual Messages size_parameters() const { return {}; }
    virtual const std::vector<Family>& families() const = 0;
    /// Throws UsageError if no valid input fits the recipe.
    virtual std::string generate(const Recipe& recipe) const = 0;

    /// Has its own programs end when the job does. Call it before any work starts.
    virtual void heed(const StopToken& /*stop*/) const {}

    /// Builds its own programs side by side, where each would else be built when first needed.
    virtual void build_programs() const {}
    /// Does ahead of time what generating many inputs will need, and returns any warnings.
    virtual Messages prepare_to_generate() const { return {}; }

    /// Warnings about inputs so far that are not all that their recipes asked for.
    virtual Messages shortfalls() const { return {}; }

    // Each is null where the problem lacks the ability.
    virtual const Packing* packing() const { return nullptr; }
    virtual const Shrinking* shrinking() const { return nullptr; }
    virtual const Enumeration* enumeration() const { return nullptr; }
    virtual const Promises* promises() const { return nullptr; }
    virtual const Anatomy* anatomy() const { return nullptr; }
    virtual const Drawing* drawing() const { return nullptr; }
    virtual const Teaching* teaching() const { return nullptr; }

  private:
    Manifest manifest_;
};

/// The input's cases, each as an input of its own; itself, for a problem without packing.
std::vector<std::string> split_cases(const Problem& problem, std::string_view input);
std::string join_cases(const Problem& problem, const std::vector<std::string>& cases);

/// What the change makes of a valid input; nothing if that is invalid, or the same.
std::optional<std::string> changed(const Problem& problem, const std::string& input, Change change);
/// The family's input, with the recipe's changes. Throws UsageError if one cannot be made.
std::string follow(const Problem& problem, const Recipe& recipe);

/// Throws UsageError, starting with `place`, unless the text gives each of the problem's
/// parameters.
InputSize read_size(const Problem& problem, const Message& place, std::string_view text);
/// Null unless the problem can list the inputs that are smaller than a given one.
const Enumeration* enumeration_by_measure(const Problem& problem);
/// Whether a shrunk input may break a constraint, with no spec to show the user what it was held
/// to.
bool shrinks_blindly(const Problem& problem);
/// How many small cases one input holds.
int small_cases_per_run(const Problem& problem);

/// Such as "3 lines with 7 values in all".
Message summarise_text(std::string_view input);

/// Throws InputError unless the bytes are exactly a valid input's clean form.
Reading validate(const Problem& problem, const std::string& bytes);

}  // namespace cpkit
