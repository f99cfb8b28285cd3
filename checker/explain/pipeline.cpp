#include "checker/explain/pipeline.hpp"

#include "checker/base/errors.hpp"
#include "checker/explain/probe_runner.hpp"
#include "checker/explain/trace/record.hpp"
#include "checker/judge/line_ends.hpp"

namespace cpkit {
namespace {

int exhaustive_size(const Problem& problem, const std::string& given) {
    if (problem.enumeration() == nullptr)
        throw UsageError(tr("this problem cannot list all its inputs."));
    const Enumeration::Scale scale = problem.enumeration()->scale();
    const std::int64_t size = given.empty() ? scale.usual : parse_integer(given).value_or(0);
    if (size < scale.least || size > scale.most) {
        throw UsageError(tr("--exhaustive takes a number of {} from {} to {}, not \"{}\".",
                            scale.units, scale.least, scale.most, given));
    }
    return static_cast<int>(size);
}

const Program* build_against(Session& session, const std::optional<std::string>& name) {
    if (!name) return nullptr;
    const Program& against = session.build_one(*name);
    if (against.compile_error) {
        throw KitError(tr("{}, the solution to compare against, does not compile: {}",
                          against.label, against.compile_error->first_line()));
    }
    return &against;
}

Inquiry inquiry_into(Session& session, const Program& program) {
    return {session.pool(), session.judge(program), session.builder(), session.build_options(),
            session.progress()};
}

/// For a program that has passed: the given input, or else the samples.
void warn_of_line_ends(Session& session, const std::optional<std::string>& file,
                       const Investigation& found) {
    if (found.result.verdict != Verdict::AC) return;
    std::vector<Sample> passed = session.problem().samples();
    if (const std::optional<std::string>& input = found.options.input) {
        const LineEnds ends =
            LineEnds::of(!file || *file == "-" ? "" : try_read_file(*file).value_or(""));
        if (ends.are_clean() || found.result.skips.runs() > 0) return;
        const TestRun tested = found.judge->examine(session.pool().lead(), *input);
        passed = {{verbatim(file.value_or("")), *input, tested.known_answer(), ends}};
    }
    warn_of_line_ends(session.pool().lead(), *found.judge, std::move(passed), session.progress());
}

/// The sanitizers get their turn whether it passes or fails, so that build starts at once.
const Program& build_solution(Session& session, const std::string& name, Sanitizing sanitizing) {
    session.build_jury_ahead();
    const Program& program = session.build_one(name);
    if (sanitizing != Sanitizing::never && !program.compile_error && !program.instrumented &&
        !program.language.sanitize.empty())
        session.rebuild_ahead(program, Variant::sanitized);
    return program;
}

Investigation search_for_failure(Session& session, const Judge& judge, StressOptions options,
                                 Sanitizing sanitizing) {
    options.weighs_doubts = true;
    Investigation found{&judge, options, {}};
    // With no server, the user has asked for a new process for every run.
    if (options.build_server && !judge.has_own_standard())
        options.make_observer = [&] {
            return std::make_unique<Observer>(session, &judge.program());
        };
    found.result = stress(session.pool(), judge, options, session.progress());
    ask_the_sanitizers(session, sanitizing, found);
    return found;
}

/// A failure that is in doubt gets no diagnosis, since there may be no mistake to name.
void diagnose_into(Investigation& found, Session& session, const TestRun& failure) {
    if (found.result.doubt) return;
    const Judge& judge = *found.judge;
    const double seconds = seconds_after(found.options.plan, usual_diagnosis_seconds);
    if (found.lucky == nullptr)
        found.diagnosis = find_cause(inquiry_into(session, judge.program()), failure,
                                     diagnosis_deadline(judge, seconds));
    session.progress().hear(CauseFound{&found});
}

std::vector<fs::path> save_as(const std::string& stem, const std::vector<SavedText>& texts,
                              const StressRequest& request) {
    return save_texts(texts, request.save_folder, stem + request.name_ending);
}

void save_failure(const StressRequest& request, const TestRun& failure, StressOutcome& outcome) {
    const StressResult& result = outcome.result;
    const Problem& problem = outcome.judge->problem();
    std::vector<SavedText> texts{{result.doubt ? unsure_ending : ".in", failure.input}};
    if (failure.has_answer && !result.doubt) texts.push_back({".ans", failure.answer});
    const std::size_t own_texts = texts.size();
    if (shrinks_blindly(problem) && !result.doubt && failure.input != result.first_failing_input) {
        texts.push_back({"-original.in", result.first_failing_input});
        if (result.first_failing_answer)
            texts.push_back({"-original.ans", *result.first_failing_answer});
    }
    try {
        const fs::path& source = outcome.judge->program().file;
        const std::vector<fs::path> paths =
            save_as(request.solution == "-" ? "stdin" : source.stem(), texts, request);
        outcome.saved = paths[0];
        if (paths.size() > own_texts) outcome.original = paths[own_texts];
        if (result.doubt || source != request.solution || source == "-") return;
        Origin origin = request.origin;
        origin.sources = {source};
        origin.has_own_comparison = !problem.compares_tokens();
        origin.needs_sanitizers = outcome.lucky != nullptr;
        if (origin.problem.empty()) origin.reference = problem.reference_file();
        origin.record(paths[0]);
    } catch (const UsageError& error) {
        outcome.save_error = error.message;  // What was found is shown all the same.
    }
}

StressOutcome search_and_save(Session& session, const StressRequest& request) {
    StressOptions options{.plan = request.plan, .allowed = request.allowed};
    if (request.input_file) options.input = session.input_from(*request.input_file);
    if (request.exhaustive)
        options.exhaustive_size = exhaustive_size(session.problem(), *request.exhaustive);
    const Program& program = build_solution(session, request.solution, request.sanitizing);
    if (!options.input && !program.compile_error) session.prepare_to_generate();
    if (request.forks) options.build_server = [&] { return session.server(program); };

    // Crashes and slowness, which are all that can then be seen, show early.
    const bool is_unchecked =
        session.problem().oracle() == Oracle::given_answers && !program.talk.interactor;
    if (is_unchecked && !options.plan.cases && !options.plan.seconds)
        options.plan.seconds = default_search_seconds / 2;
    const Program* against = build_against(session, request.against);
    StressOutcome outcome{
        search_for_failure(session, session.judge(program, against), options, request.sanitizing)};
    warn_of_line_ends(session, request.input_file, outcome);
    const std::optional<Shrunk>& shrunk = outcome.result.counterexample;
    if (shrunk) {
        session.progress().hear(FailureFound{&outcome});
        diagnose_into(outcome, session, shrunk->tested);
    }
    const bool is_too_slow = shrunk && outcome.result.verdict == Verdict::TLE && !shrunk->erratic &&
                             !outcome.result.doubt && session.problem().teaching() == nullptr;
    if (!options.input && (is_too_slow || (is_unchecked && outcome.result.verdict == Verdict::AC)))
        outcome.growth = forecast_growth(session.pool(), outcome.judge->without_answers());
    if (shrunk) save_failure(request, shrunk->tested, outcome);
    return outcome;
}

/// Diagnosis needs the shrunk failure, but the learner asked about their own input.
void go_back_to(const std::string& input, Session& session, const Judge& judge, Shrunk& shrunk) {
    const Drawing* drawing = session.problem().drawing();
    if (shrunk.tested.input == input || drawing == nullptr || drawing->draw(input, "", "").empty())
        return;
    TestRun given = judge.examine(session.pool().lead(), input);
    if (given.verdict == shrunk.tested.verdict) shrunk = {std::move(given)};
}

void prepare_ahead(Session& session, const Inquiry& inquiry,
                   std::function<void(const Inquiry&)> prepare) {
    session.work_ahead([inquiry, prepare = std::move(prepare)](WorkerPool& pool) {
        prepare({pool, inquiry.judge, inquiry.builder, inquiry.options, inquiry.progress});
    });
}

void prepare_to_trace(Session& session, const Inquiry& inquiry, const std::string& source) {
    prepare_ahead(session, inquiry,
                  [source](const Inquiry& own) { trace::build_to_record(own, source); });
}

Location locate(Session& session, const Explanation& found, const TestRun& failure,
                const LocateOptions& options) {
    if (found.is_lesson) return {.is_in_the_method = true, .options = options};
    std::vector<Example> failures{failure};
    if (found.result.first_failing_input != failure.input)
        failures.push_back({found.result.first_failing_input,
                            found.result.first_failing_answer.value_or(""),
                            found.result.first_failing_answer.has_value()});
    Leads leads{.failures = found.when.failures};
    for (const trace::StoryLine& told : found.account.story.lines) leads.story.insert(told.line);
    const Inquiry inquiry = inquiry_into(session, found.judge->program());
    // The story goes on to say where the mended run parts from this one.
    if (!leads.story.empty())
        leads.on_likely_fix = [&](const std::string& source) {
            prepare_to_trace(session, inquiry, source);
        };
    Location location = locate_fault(inquiry, failures, found.diagnosis, options, std::move(leads));
    if (found.lucky == nullptr || location.has_small_fix) return location;
    // The output is right already, so what an edit mends in part says nothing.
    location.suspects.clear();
    for (const Clue& clue : found.diagnosis.clues)
        location.suspects.push_back({clue.line, clue.words, clue.is_the_cause, {}, clue.is_sure});
    return location;
}

/// `least` is what the failure that is shown shrinks to.
WhenItFails when_it_fails(Session& session, const Explanation& found, const TestRun& shown,
                          const TestRun& least) {
    const StressResult& result = found.result;
    // A sanitized build is too slow to ask so often.
    if (found.lucky != nullptr) return {};
    // The lines and the fix wait for it.
    constexpr double condition_seconds = 6;
    const ConditionOptions options{
        .seed = found.options.plan.seed,
        .seconds = condition_seconds * found.judge->program().language.time_factor,
        .minds_promises = found.options.allowed != Allowed::whole_spec,
        .starts = {least.input, result.first_failing_input},
        .must_cover = {{result.first_failing_input, result.first_failing_answer.value_or("")}}};
    return find_condition(inquiry_into(session, found.judge->program()), shown, options);
}

/// Nothing if the program has been mended since, or the problem has changed.
std::optional<Investigation> try_again(Session& session, const Judge& judge, StressOptions options,
                                       const std::string& file, Sanitizing sanitizing) {
    try {
        options.input = session.input_from(file);
        Investigation found = search_for_failure(session, judge, options, sanitizing);
        found.is_resumed = true;
        if (found.result.counterexample && !found.result.doubt) return found;
    } catch (const UsageError&) {
    } catch (const InputError&) {
    } catch (const SkippedInput&) {
    }
    return std::nullopt;
}

Explanation search_to_explain(Session& session, const ExplainRequest& request) {
    const Problem& problem = session.problem();
    const Judge& judge =
        session.judge(build_solution(session, request.solution, request.sanitizing));
    const KnownSolution* lesson =
        problem.manifest().find_solution(problem.manifest().lesson_solution);
    const bool is_lesson = lesson != nullptr && judge.program().file == lesson->file;

    // Enough for the small inputs and the worst shapes; `stress` looks for rarer and smaller
    // failures.
    const bool is_quick = problem.teaching() != nullptr && !problem.teaching()->runs_programs();
    StressOptions options{.plan = {.seed = request.locating.seed, .seconds = is_quick ? 1.5 : 5},
                          .shrink_effort = 1.0 / 6,
                          .allowed = request.allowed};
    options.build_server = [&session, &judge] { return session.server(judge.program()); };
    if (request.input_file) {
        options.input = session.input_from(*request.input_file);
    } else if (is_lesson) {
        options.input = session.input_from(lesson->counterexample);
    } else if (!judge.program().compile_error) {
        session.prepare_to_generate();
        if (request.last_failure) {
            if (auto found =
                    try_again(session, judge, options, *request.last_failure, request.sanitizing))
                return {std::move(*found)};
        }
    }
    return {search_for_failure(session, judge, options,
                               is_lesson ? Sanitizing::never : request.sanitizing),
            is_lesson};
}

/// Where a tool has seen the run do what is undefined; 0 if none has.
int line_of_fault(const DiagnosisOutcome& cause, const TestRun& failure) {
    const bool was_seen = !cause.clues.empty() && cause.clues.front().is_sure;
    return was_seen && !is_resource_verdict(failure.verdict) ? cause.clues.front().line : 0;
}

/// When the program fails, why, how, and where. `least` is what the failure shown shrinks to.
void say_why(Explanation& found, Session& session, const TestRun& shown, const TestRun& least,
             const LocateOptions& locating) {
    const Inquiry inquiry = inquiry_into(session, found.judge->program());
    if (!found.is_lesson) {
        // With few workers, this thread comes to the last of these itself, and does not wait.
        if (locating.seconds > 0) prepare_ahead(session, inquiry, build_to_locate);
        if (trace::is_worth_tracing(shown))
            prepare_to_trace(session, inquiry, inquiry.program().source);
    }
    found.when = when_it_fails(session, found, shown, least);
    if (!found.is_lesson) session.progress().hear(ConditionFound{&found});
    diagnose_into(found, session, least);
    if (!found.is_lesson && trace::is_worth_tracing(shown)) {
        session.progress().update({tr("Tracing")});
        const TestRun plain =
            found.lucky == nullptr
                ? shown
                : inquiry.judge.examine(session.pool().lead(), shown.input, std::nullopt);
        found.account = trace::account_for(
            inquiry, plain, shown.input == least.input ? line_of_fault(found.diagnosis, shown) : 0);
    }
    if (locating.seconds == 0) return;
    found.location = locate(session, found, least, locating);
    if (found.location->mended)
        trace::add_parting(found.account, inquiry, shown, *found.location->mended);
}

/// Its ending is no test's, since `explain` keeps no answer or origin with it.
void save_long_input(Explanation& found, Session& session, const ExplainRequest& request,
                     const std::string& input) {
    if (input.size() <= longest_input_shown) return;
    if (request.input_file.value_or("-") != "-" && found.options.input == input) {
        found.saved = request.input_file.value_or("");
        return;
    }
    try {
        found.saved =
            save_texts({{found.result.doubt ? unsure_ending : ".txt", input}}, request.save_folder,
                       found.judge->program().file.stem().string() + "-input")[0];
    } catch (const UsageError& error) {
        session.progress().warning(tr("the counterexample was not saved: {}", error.message));
    }
}

}  // namespace

StressOutcome run_stress(Session& session, const StressRequest& request) {
    try {
        return search_and_save(session, request);
    } catch (const JuryError& error) {
        if (error.input.empty()) throw;
        Message place;
        try {
            place =
                tr("The input is in {}", save_as("trouble", {{".in", error.input}}, request)[0]);
        } catch (const UsageError& unsaved) {
            place = tr("The input was not saved: {}", unsaved.message);
        }
        throw KitError(sentences({error.message, place}));
    }
}

DiagnosisOutcome cause_of(Session& session, const Program& program, const TestRun& failure) {
    if (program.sanitized) {
        if (std::vector<Clue> clues = read_crash(program, failure.run); !clues.empty())
            return {.clues = std::move(clues)};
    }
    const Inquiry inquiry = inquiry_into(session, program);
    return find_cause(inquiry, failure, diagnosis_deadline(inquiry.judge));
}

Explanation run_explain(Session& session, const ExplainRequest& request) {
    const Problem& problem = session.problem();
    Explanation found = search_to_explain(session, request);
    const Judge& judge = *found.judge;
    const StressOptions& options = found.options;
    const bool is_lesson = found.is_lesson;
    warn_of_line_ends(session, request.input_file, found);
    if (options.input && !found.result.doubt)
        found.one_case = split_cases(problem, *options.input).front();
    if (std::optional<Shrunk>& shrunk = found.result.counterexample) {
        const TestRun least = shrunk->tested;
        if (options.input && !found.is_resumed && found.lucky == nullptr && !found.result.doubt)
            go_back_to(*options.input, session, judge, *shrunk);
        // A lesson tells of its failure in its own way.
        if (!is_lesson) session.progress().hear(FailureFound{&found});
        save_long_input(found, session, request, shrunk->tested.input);
        if (found.result.doubt) return found;
        say_why(found, session, shrunk->tested, least, request.locating);
        const std::vector<std::string> cases = split_cases(problem, shrunk->tested.input);
        found.one_case =
            cases[std::min(shrunk->tested.fault.case_index.value_or(0), cases.size() - 1)];
    }
    // A failure that needs an earlier case would not show in a case that is asked alone.
    const Verdict verdict = found.result.verdict;
    if (!is_lesson && gave_an_answer(verdict) && !found.one_case.empty() &&
        problem.teaching() != nullptr &&
        judge.examine(session.pool().lead(), found.one_case).verdict == verdict) {
        ProbeRunner probes(session.pool(), judge);
        found.inspection = problem.teaching()->inspect(probes, found.one_case);
    }
    return found;
}

TracedRun run_trace(Session& session, const Program& program, const Sample& input) {
    const Inquiry inquiry = inquiry_into(session, program);
    const Judge judge = inquiry.judge.counting_other_answers();
    Runner& runner = session.pool().lead();
    std::optional<std::string> answer = input.answer;
    try {
        if (session.problem().has_reference()) answer = session.problem().solve(input.input);
    } catch (const JuryError& error) {
        session.progress().warning(error.message);  // The run can be shown all the same.
    }
    TestRun run = answer ? judge.examine(runner, input.input, answer)
                         : judge.without_answers().examine(runner, input.input);
    trace::Account account = trace::account_for(inquiry, run);
    if (!account.trace) throw UsageError(account.why_untraced);
    return {std::move(run), std::move(*account.trace), std::move(account.story)};
}

}  // namespace cpkit
