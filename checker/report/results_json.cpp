#include "checker/report/results_json.hpp"
#include "checker/report/condition_report.hpp"

#include <cmath>
#include "checker/judge/hints.hpp"
#include "checker/report/mapped.hpp"
#include "checker/report/spec_report.hpp"
#include "checker/report/trace_report.hpp"

namespace cpkit {
namespace {

Json counterexample_json(const Judge& judge, const Shrunk& shrunk) {
    return test_run_json(judge, shrunk.tested)
        .set("smallest", shrunk.proved_smallest)
        .set("erratic", shrunk.erratic)
        .set("shrink_runs", shrunk.runs);
}

Json parameter_json(const Parameter& parameter) {
    Json object = Json::Object{{"name", parameter.name}, {"about", parameter.about}};
    if (parameter.range)
        object.set("least", parameter.range->first).set("most", parameter.range->second);
    if (!parameter.choices.empty()) object.set("choices", parameter.choices);
    if (!parameter.usual.empty()) object.set("default", parameter.usual);
    return object;
}

Json tried_json(const InputsTried& tried, const GuidedCounts& guided) {
    return Json::Object{
        {"families", Json::Object(tried.cases_by_family.begin(), tried.cases_by_family.end())},
        {"largest_size", tried.largest.values.empty() ? "0x0" : to_text(tried.largest)},
        {"worst_shapes", tried.worst_shapes},
        {"worst_shapes_untried", tried.worst_shapes_untried},
        {"guided_inputs", guided.inputs},
        {"guided_shapes", guided.shapes}};
}

struct EventAsJson {
    Json operator()(const Status& status) const {
        return Json::Object{{"event", "progress"},
                            {"activity", status.activity},
                            {"done", status.done},
                            {"unit", status.unit.singular.empty() ? Json() : status.unit.singular},
                            {"fraction", status.fraction > 0 ? status.fraction : Json()}};
    }
    Json operator()(const Note& note) const {
        return Json::Object{{"event", note.is_warning ? "warning" : "note"}, {"text", note.text}};
    }
    Json operator()(const FailureFound& event) const {
        return part_of("failure", *event.found, {"verdict", "question", "counterexample"});
    }
    Json operator()(const ConditionFound& event) const {
        Json object = Json::Object{{"event", "condition"}};
        add_when_it_fails(object, event.found->when);
        return object;
    }
    Json operator()(const CauseFound& event) const {
        return part_of("diagnosis", *event.found, {"diagnosis", "clues"});
    }

    static Json part_of(const char* kind, const Investigation& found,
                        std::initializer_list<const char*> keys) {
        const Json whole = investigation_json(found);
        Json object = Json::Object{{"event", kind}};
        for (const char* key : keys) object.set(key, whole[key]);
        return object;
    }
};

}  // namespace

void add_program(Json& object, const Judge& judge) {
    const Program& program = judge.program();
    Json error;
    if (program.compile_error) {
        error = Json::Object{{"errors", program.compile_error->first_errors},
                             {"hint", program.compile_error->hint()}};
    }
    object.set("language", program.source.empty() ? "executable" : program.language.id)
        .set("time_limit", judge.allowed_seconds())
        .set("compile_error", std::move(error))
        .set("notes", program.notes);
}

Json clues_json(const std::vector<Clue>& clues) {
    Json::Array all;
    for (const Clue& clue : clues)
        all.emplace_back(Json::Object{{"line", clue.line}, {"message", clue.words}});
    return all;
}

Json question_json(const Doubt& doubt) { return sentences({question_of(doubt), doubt.words}); }

Json test_run_json(const Judge& judge, const TestRun& tested) {
    Json object = Json::Object{{"input", tested.input},
                               {"expected", tested.has_answer ? Json(tested.answer) : Json()},
                               {"output", tested.run.output},
                               {"message", tested.fault.message},
                               {"stderr", judge.program().with_own_name(tested.run.errors)},
                               {"hints", hints_for(judge, tested)}};
    if (judge.program().talk.interactor) object.set("dialogue", tested.dialogue);
    return object;
}

Json test_result_json(const TestResult& test) {
    return Json::Object{{"name", test.name},
                        {"verdict", code_of(test.verdict)},
                        {"cpu_ms", static_cast<double>(test.cpu_us) / 1000},
                        {"memory_kib", test.memory_kib},
                        {"message", test.message}};
}

Json investigation_json(const Investigation& found) {
    const Judge& judge = *found.judge;
    const StressOptions& options = found.options;
    const StressResult& result = found.result;
    const bool whole = options.plan.shard.is_whole();
    const bool passed = result.verdict == Verdict::AC;
    const bool proved = passed && whole && options.exhaustive_size && result.skips.runs() == 0 &&
                        result.checked == result.runs;
    const std::optional<Doubt>& doubt = result.doubt;
    const std::optional<SanitizerFinding>& finding = found.finding;
    Json object = Json::Object{
        {"verdict", doubt ? unsure_code : code_of(result.verdict)},
        {"question", doubt ? question_json(*doubt) : Json()},
        {"would_be", doubt ? Json(code_of(result.verdict)) : Json()},
        {"seed", options.plan.seed},
        {"cases", result.cases},
        {"runs", result.runs},
        {"checked", result.checked},
        {"stalls", result.stalls},
        {"seconds", result.seconds},
        {"forked_runs", result.forked_runs},
        {"counterexample", result.counterexample ? counterexample_json(found.judge_of_failure(),
                                                                       *result.counterexample)
                                                 : Json()},
        {"sanitizer", finding ? Json::Object{{"message", finding->what},
                                             {"line", finding->line},
                                             {"code", finding->code}}
                              : Json()},
        {"diagnosis", diagnosis_json(found.diagnosis.named)},
        {"clues", clues_json(found.diagnosis.clues)},
        {"coverage",
         passed && result.tried.cases > 0 ? tried_json(result.tried, result.guided) : Json()},
        {"proved_up_to", proved ? Json(*options.exhaustive_size) : Json()},
        {"proved_alone_up_to", proved ? Json(result.alone_up_to) : Json()},
        {"shard", whole ? Json() : options.plan.shard.text()}};
    add_program(object, judge);
    if (const Spec* spec = judge.problem().spec())
        object.set("spec", spec->text)
            .set("guessed", spec->is_guess)
            .set("not_understood", spec->not_understood)
            .set("skipped", result.skips.runs());
    return object;
}

Json suspects_json(const std::optional<Location>& location) {
    Json::Array suspects;
    for (const Suspect& suspect : location.value_or(Location{}).suspects)
        suspects.emplace_back(Json::Object{{"line", suspect.line}, {"why", suspect.why}});
    return suspects;
}

Json explanation_json(const Explanation& found) {
    const Location location = found.location.value_or(Location{});
    const std::optional<Repair>& repair = location.repair;
    const char* strength = location.is_in_the_method && !location.out_of_time ? "no-line"
                           : location.is_thin()                               ? "thin"
                                                                              : "firm";
    Json object = investigation_json(found);
    add_story(object, found.account.story);
    add_when_it_fails(object, found.when);
    return object.set("suspects", suspects_json(found.location))
        .set("evidence", found.location ? Json(strength) : Json())
        .set("edits_tried", static_cast<std::int64_t>(location.edits_tried))
        .set("repair", repair ? Json::Object{{"diff", repair->diff},
                                             {"source", repair->source},
                                             {"inputs", repair->inputs}}
                              : Json());
}

Json points_json(double points) {
    if (std::isinf(points)) return {};
    const double rounded = rounded_points(points);
    return rounded == std::floor(rounded) && rounded < 1e15
               ? Json(static_cast<std::int64_t>(rounded))
               : Json(rounded);
}

void add_score(Json& object, const Scoring& scoring, const Score& score) {
    object.set("score", points_json(score.total));
    if (!scoring.has_subtasks()) return;
    Json::Array subtasks;
    for (const Scoring::Group& group : scoring.groups())
        subtasks.emplace_back(Json::Object{{"name", group.subtask.name},
                                           {"score", points_json(score.subtasks[subtasks.size()])},
                                           {"points", points_json(group.subtask.points)}});
    object.set("subtasks", std::move(subtasks));
}

Json judge_json(const std::vector<Judged>& solutions) {
    Json::Array all;
    for (const auto& [judge, card, scoring] : solutions) {
        Json object = Json::Object{
            {"path", judge->program().file.string()},
            {"name", judge->program().label},
            {"verdict", code_of(card.verdict)},
            {"tests", mapped(card.tests, test_result_json)},
            {"hints", card.first_failure ? hints_for(*judge, *card.first_failure) : Messages{}}};
        add_program(object, *judge);
        if (scoring != nullptr) add_score(object, *scoring, card.score(*scoring));
        all.push_back(std::move(object));
    }
    return Json::Object{{"solutions", std::move(all)}};
}

Json diagnosis_json(const std::optional<Diagnosis>& diagnosis) {
    if (!diagnosis) return {};
    return Json::Object{{"id", diagnosis->mistake.id},
                        {"summary", diagnosis->summary()},
                        {"hint", diagnosis->mistake.hint},
                        {"fix", diagnosis->mistake.fix}};
}

Json stress_json(const StressOutcome& outcome, const std::string& repeat) {
    const auto text_or_null = [](const std::string& text) { return text.empty() ? Json() : text; };
    return investigation_json(outcome)
        .set("growth", outcome.growth ? Json::Object{{"doubling", outcome.growth->doubling},
                                                     {"seconds", outcome.growth->seconds}}
                                      : Json())
        .set("saved", outcome.result.doubt ? Json() : text_or_null(outcome.saved))
        .set("original", text_or_null(outcome.original))
        .set("repeat", outcome.saved.empty() ? Json() : repeat);
}

Json problem_json(const Problem& problem) {
    const Manifest& manifest = problem.manifest();
    Json::Array solutions;
    for (const KnownSolution& solution : manifest.solutions) {
        solutions.emplace_back(
            Json::Object{{"name", solution.name},
                         {"path", solution.file.string()},
                         {"verdict", code_of(solution.verdict)},
                         {"about", solution.about},
                         {"mistake", solution.mistake.empty() ? Json() : solution.mistake}});
    }
    Json::Array families;
    for (const Family& family : problem.families()) {
        families.emplace_back(
            Json::Object{{"name", family.name},
                         {"about", family.about},
                         {"parameters", mapped(family.parameters, parameter_json)}});
    }
    return Json::Object{{"id", manifest.id},
                        {"title", manifest.title},
                        {"lesson", manifest.lesson},
                        {"costs", manifest.costs.english},
                        {"search", manifest.search.english},
                        {"folder", manifest.folder.string()},
                        {"time_limit", manifest.time_rule ? Json() : manifest.limits.seconds},
                        {"memory_limit_mib", manifest.limits.memory_mib},
                        {"solutions", std::move(solutions)},
                        {"size_parameters", problem.size_parameters()},
                        {"families", std::move(families)}};
}

Json as_event(const char* kind, const Json& object) {
    Json::Object members = object.as<Json::Object>();
    members.emplace(members.begin(), "event", kind);
    return members;
}

Json event_json(const Event& event) { return std::visit(EventAsJson{}, event); }

}  // namespace cpkit
