#include "checker/stress/guided/observer.hpp"

#include <bit>
#include <charconv>
#include <cmath>

#include "checker/base/encoding.hpp"
#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/run/build/search_paths.hpp"

namespace cpkit {
namespace {

using protocol::feature_of;
using protocol::FeatureKind;

std::string_view first_word_of(std::string_view text) {
    text = trim(text);
    return text.substr(0, text.find_first_of(" \t\r\n"));
}

std::size_t place_for(std::string_view text) {
    std::uint64_t hash = 0;
    for (const char letter : text) hash = derive_seed(hash, static_cast<unsigned char>(letter));
    return hash % protocol::feature_places;
}

std::optional<std::string> least_input_of(const Problem& problem) {
    const std::vector<InputSize>& sizes = problem.manifest().stress_sizes;
    try {
        return problem.generate({problem.families().front().name,
                                 sizes.empty() ? std::nullopt : std::optional(sizes.front()), true,
                                 1});
    } catch (const UsageError&) {
    } catch (const JuryError&) {
    }
    return std::nullopt;
}

}  // namespace

std::optional<double> leading_number(std::string_view answer) {
    const std::string_view word = first_word_of(answer);
    double value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
    return error == std::errc{} && end == word.end() && std::isfinite(value) ? std::optional(value)
                                                                             : std::nullopt;
}

int size_class_of(std::string_view input) {
    return static_cast<int>(std::bit_width(input.size() / 8)) / 3;
}

std::optional<Program> reference_source_of(Session& session) {
    const Problem& problem = session.problem();
    const KnownSolution* known = problem.manifest().find_solution(reference_name);
    Program program;
    program.label = verbatim(reference_name);
    program.file = problem.reference_file().empty() && known != nullptr ? known->file
                                                                        : problem.reference_file();
    const Language* language = language_by_name(session.builder().languages(), program.file);
    std::optional<std::string> bytes = try_read_file(program.file);
    if (!problem.has_reference() || language == nullptr || !bytes) return std::nullopt;
    program.language = *language;
    program.source = source_text(std::move(*bytes));
    program.talk = session.build_options().talk;
    return program;
}

BuildOptions options_for_reference(Session& session) {
    BuildOptions options = session.build_options();
    options.talk.files.use = protocol::FileUse::either;
    // The others are for the solution, whose debugging macros the reference may share.
    options.flags = search_flags(options.flags);
    options.standard.clear();
    return options;
}

Observer::Observer(Session& session, const Program* solution)
    : problem_(session.problem()), has_solution_(solution != nullptr) {
    const std::optional<Program> reference = reference_source_of(session);
    if (reference) spelt_out_ = reference->source;
    std::array options{session.build_options(), options_for_reference(session)};
    const Limits limits = session.limits();
    const std::optional<std::string> least = least_input_of(problem_);
    // A model that is compiled into the kit is quicker, and is what has the say.
    const std::array programs{
        solution, reference && !problem_.reference_file().empty() ? &*reference : nullptr};
    session.pool().share(least ? 2 : 0, [&](Runner& runner, std::size_t i) {
        const Program* program = programs.at(i);
        if (program == nullptr || !program->can_be_covered()) return;
        options.at(i).variant = Variant::coverage;
        const Program built =
            i == 0 ? session.builder().rebuild(runner, *program, program->source, options[0])
                   : session.builder().compile(runner, *program, options[1]);
        if (built.compile_error) return;
        std::optional<Watcher>& watcher = i == 0 ? solution_ : reference_;
        watcher.emplace(built, Judge(problem_, built, limits).until(session.stop()));
        if (!watcher->run(least.value_or("")).finished()) watcher.reset();
    });
}

double Observer::seconds_for(const Find& find) const {
    constexpr double unwatched = 2e-3;
    const std::optional<Watcher>& watcher = has_solution_ ? solution_ : reference_;
    return watcher ? watcher->seconds_for(find.steps) : unwatched;
}

std::string Observer::kind_of(std::string_view answer) const {
    const std::string word(first_word_of(answer));
    const bool is_spelt_out =
        word.size() > 1 && !leading_number(word) &&
        (contains(spelt_out_, "\"" + word) || contains(spelt_out_, "'" + word));
    return is_spelt_out || word == "0" || word == "-1" ? word : "";
}

/// Whether there is an answer, or none is needed.
bool Observer::watch_reference(Find& find) const {
    if (!reference_) {
        if (problem_.has_reference()) find.answer = problem_.solve_in_search(find.input);
        return true;
    }
    Behaviour seen = reference_->run(find.input);
    if (!seen.finished()) return false;
    // Its places must differ from the solution's.
    for (const std::int64_t feature : seen.features) find.features.push_back(-feature);
    find.constants = std::move(seen.constants);
    find.answer = std::move(seen.output);
    if (!has_solution_) find.steps = seen.steps;
    return true;
}

void Observer::note_answer(Find& find) const {
    constexpr int most_lines = 30;
    std::string_view rest = find.answer.value();
    const auto size = static_cast<unsigned>(size_class_of(find.input));
    for (int line = 0; line < most_lines && !rest.empty(); ++line) {
        const std::string_view text = take_line(rest);
        const std::string kind = kind_of(text);
        const double value = leading_number(text).value_or(0);
        find.features.push_back(feature_of(FeatureKind::answer, place_for(kind), size));
        find.features.push_back(
            feature_of(FeatureKind::magnitude, value < 0 ? 1 : 0,
                       static_cast<unsigned>(std::min(std::log2(std::abs(value) + 1), 99.0))));
    }
}

std::optional<Find> Observer::observe(Recipe recipe, std::size_t most_bytes,
                                      std::optional<std::string> input) const {
    Find find{std::move(recipe)};
    try {
        find.input = input ? std::move(*input) : problem_.generate(find.recipe);
        // An input that is too slow for a brute force may still be too slow for the solution.
        if (find.input.size() > most_bytes || (!watch_reference(find) && !has_solution_))
            return std::nullopt;
    } catch (const Stopped&) {
        throw;
    } catch (const Error&) {  // The blind search has told of any fault in the problem's programs.
        return std::nullopt;
    }
    if (find.answer) note_answer(find);
    find.is_suspect = has_solution_ && !solution_;
    if (solution_) {
        const Behaviour seen = solution_->run(find.input);
        find.features.insert(find.features.end(), seen.features.begin(), seen.features.end());
        find.constants.insert(find.constants.end(), seen.constants.begin(), seen.constants.end());
        find.steps = seen.steps;
        find.is_cut_short = seen.ending == protocol::Ending::timed_out;
        find.is_suspect = seen.finished() ? (find.answer ? seen.output != find.answer
                                                         : problem_.oracle() == Oracle::checker)
                                          : !find.is_cut_short;
    }
    std::ranges::sort(find.features);
    find.features.erase(std::unique(find.features.begin(), find.features.end()),
                        find.features.end());
    return find;
}

}  // namespace cpkit
