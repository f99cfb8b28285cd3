#include "checker/problem/problem.hpp"
#include "checker/spec/anatomy.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/base/errors.hpp"
#include "checker/base/hash.hpp"
#include "checker/base/unicode.hpp"
#include "checker/spec/tidy_lines.hpp"

namespace cpkit {

Validation Problem::validation() const {
    if (!manifest_.programs.validators.empty()) return Validation::validator;
    if (spec() != nullptr) return Validation::spec;
    return manifest_.standalone_validator.empty() ? Validation::nothing : Validation::own_reader;
}

bool Problem::vouches_for(const std::string& generated) const {
    // The validator has passed what a generator program made. That leaves only untidiness,
    // such as a byte order mark, which read_answer finds without running a program.
    return spec() != nullptr ||
           (!manifest_.programs.families.empty() && read_answer(generated).clean == generated);
}

std::vector<fs::path> Problem::counterexamples() const {
    std::vector<fs::path> files;
    for (const KnownSolution& solution : manifest_.solutions) {
        if (manifest_.solutions_model_mistakes && !solution.counterexample.empty())
            files.push_back(solution.counterexample);
    }
    return files;
}

Oracle Problem::oracle() const {
    const Programs& programs = manifest_.programs;
    if (programs.lacks_reference)
        return programs.checks_alone ? Oracle::checker : Oracle::given_answers;
    return programs.skips_inputs ? Oracle::brute_force : Oracle::reference;
}

Message Problem::heading_for(const Message& program, const Message& interactor) const {
    if (manifest_.id.empty() && !interactor.empty())
        return tr("[interactor] {} with {}", program, interactor);
    if (oracle() == Oracle::given_answers) return tr("{}, with no reference", program);
    if (oracle() == Oracle::checker)
        return tr("{} with the checker {}", program, comparison().checkers[0]);
    return manifest_.id.empty() ? tr("{} against {}", program, reference_file())
                                : tr("[problem] {} on {}", program, manifest_.id);
}

std::string Problem::hash_of_rules(
    const std::function<std::string(const fs::path&)>& hash_of_program) const {
    const Programs& programs = manifest_.programs;
    const Doubts& doubts = programs.doubts;
    std::vector<std::string> parts{
        hash_of_parts(programs.checker_flags), doubts.several_answers,
        fmt::format("{} {} {} {} {} {}", name_of(programs.convention),
                    name_of(programs.convention_of_checkers()),
                    static_cast<int>(programs.points_scale), doubts.rounding, doubts.spacing,
                    doubts.minus_one_refuses),
        hash_of_program(programs.reference), programs.spec ? programs.spec->text : ""};
    for (const std::vector<fs::path>* role : {&programs.checkers, &programs.validators}) {
        for (const fs::path& program : *role) parts.push_back(hash_of_program(program));
        parts.emplace_back();
    }
    for (const KnownSolution& solution : manifest_.solutions) {
        if (manifest_.solutions_model_mistakes && !solution.mistake.empty())
            parts.insert(parts.end(), {solution.mistake, hash_of_program(solution.file)});
    }
    return hash_of_parts(parts);
}

Reading Problem::read_answer(std::string bytes) const {
    return cpkit::read_answer(std::move(bytes));
}

std::vector<std::string> split_cases(const Problem& problem, std::string_view input) {
    if (const Packing* packing = problem.packing()) return packing->split(input);
    return {std::string(input)};
}

std::string join_cases(const Problem& problem, const std::vector<std::string>& cases) {
    return cases.size() == 1 ? cases.front() : problem.packing()->join(cases);
}

std::optional<std::string> changed(const Problem& problem, const std::string& input,
                                   Change change) {
    const Anatomy* anatomy = problem.anatomy();
    if (anatomy == nullptr) return std::nullopt;
    try {
        std::vector<std::string> cases = split_cases(problem, input);
        std::string& one = cases[change.seed % cases.size()];
        std::string next = change.value ? anatomy->plant(one, *change.value, change.seed)
                                        : anatomy->mutator(one, Reach::any)(change.seed);
        if (next == one || !anatomy->dissect(next)) return std::nullopt;
        one = std::move(next);
        std::string whole = join_cases(problem, cases);
        if (problem.validation() != Validation::spec) validate(problem, whole);
        return whole;
    } catch (const InputError&) {
    } catch (const SkippedInput&) {
    }
    return std::nullopt;
}

std::string follow(const Problem& problem, const Recipe& recipe) {
    std::string input = problem.generate(recipe);
    for (const Change& change : recipe.changes) {
        std::optional<std::string> next = changed(problem, input, change);
        if (!next)
            throw UsageError(tr("step {} of --mutate gives no new valid input.",
                                &change - recipe.changes.data() + 1));
        input = std::move(*next);
    }
    return input;
}

InputSize read_size(const Problem& problem, const Message& place, std::string_view text) {
    const Messages names = problem.size_parameters();
    if (names.empty())
        throw UsageError(tr(
            "{} does not apply: this problem's generator takes no size, only its own parameters.",
            place));
    const std::optional<InputSize> size = parse_size(text);
    if (size && size->values.size() == names.size()) return *size;
    throw UsageError(tr("{} takes {}, such as {}, not {}.", place, join(names, " and "),
                        join(std::vector<std::string>(names.size(), "8"), "x"), excerpt(text)));
}

const Enumeration* enumeration_by_measure(const Problem& problem) {
    const Enumeration* enumeration = problem.enumeration();
    return enumeration != nullptr && enumeration->goes_by_measure() ? enumeration : nullptr;
}

bool shrinks_blindly(const Problem& problem) {
    const Shrinking* shrinking = problem.shrinking();
    return shrinking != nullptr && shrinking->may_break_constraints() && problem.spec() == nullptr;
}

int small_cases_per_run(const Problem& problem) {
    const Packing* packing = problem.packing();
    return packing != nullptr ? packing->most_cases(problem.manifest().stress_sizes.front()) : 1;
}

Message summarise_text(std::string_view input) {
    return tr("{} with {} in all", counted(std::ssize(split_lines(input)), "line"),
              counted(std::ssize(split_words(input)), "value"));
}

Reading validate(const Problem& problem, const std::string& bytes) {
    Reading reading = problem.read(bytes, Bounds::statement);
    if (reading.clean == bytes) return reading;

    // The bytes decide; the reader's notes only supply the words.
    const auto differs =
        std::mismatch(bytes.begin(), bytes.end(), reading.clean.begin(), reading.clean.end()).first;
    const std::string_view same(bytes.begin(), differs);
    Untidiness first{{std::count(same.begin(), same.end(), '\n') + 1,
                      static_cast<std::int64_t>(same.size() - (same.rfind('\n') + 1)) + 1},
                     tr("a departure from the exact format")};
    if (!reading.untidiness.empty()) first = reading.untidiness.front();
    throw InputError(first.place, tr("{}: {}. Add --fix to print the clean form.",
                                     to_text(first.place), first.what));
}

}  // namespace cpkit
