#include "checker/grade/mark.hpp"

namespace cpkit {
namespace {

constexpr std::int64_t mark_format = 1;

Json exhibit_json(const Exhibit& exhibit) {
    return Json::Object{{"verdict", code_of(exhibit.verdict)},
                        {"input", exhibit.input},
                        {"expected", exhibit.expected},
                        {"output", exhibit.output},
                        {"message", exhibit.message}};
}

Json feedback_json(const Feedback& feedback) {
    const std::optional<Finding>& finding = feedback.finding;
    return Json::Object{{"test", feedback.test},
                        {"smallest", exhibit_json(feedback.smallest)},

                        {"stderr", feedback.errors},
                        {"hints", feedback.hints},
                        {"proved_smallest", feedback.proved_smallest},
                        {"erratic", feedback.erratic},
                        {"slip", feedback.slip},
                        {"finding", finding ? Json::Object{{"id", finding->mistake},
                                                           {"evidence", finding->evidence}}
                                            : Json()}};
}

const std::string& text_in(const Json& json) { return json.as<std::string>(); }

std::vector<std::string> texts_in(const Json& json) {
    std::vector<std::string> texts;
    for (const Json& item : json.as<Json::Array>()) texts.push_back(text_in(item));
    return texts;
}

Verdict verdict_in(const Json& json) {
    if (const std::optional<Verdict> verdict = parse_verdict(text_in(json))) return *verdict;
    throw std::invalid_argument("not a verdict");
}

Exhibit exhibit_in(const Json& json) {
    return {verdict_in(json["verdict"]), text_in(json["input"]), text_in(json["expected"]),
            text_in(json["output"]), text_in(json["message"])};
}

Feedback feedback_in(const Json& json) {
    Feedback feedback{
        text_in(json["test"]),   exhibit_in(json["smallest"]),       text_in(json["stderr"]),
        texts_in(json["hints"]), json["proved_smallest"].as<bool>(), json["erratic"].as<bool>()};
    feedback.slip = text_in(json["slip"]);
    if (const Json& finding = json["finding"]; !finding.is_null()) {
        feedback.finding = {text_in(finding["id"]), text_in(finding["evidence"])};
    }
    return feedback;
}

}  // namespace

bool Exhibit::fits_a_board() const {
    constexpr std::size_t most_lines = 20;
    constexpr std::size_t most_bytes = 400;
    return !input.empty() && input.size() <= most_bytes && split_lines(input).size() <= most_lines;
}

Json mark_json(const Mark& mark) {
    Json::Array small_failures;
    for (const Exhibit& exhibit : mark.small_failures)
        small_failures.push_back(exhibit_json(exhibit));
    Json::Array tests;
    for (const Verdict verdict : mark.tests) tests.emplace_back(code_of(verdict));
    const std::optional<CompileError>& error = mark.compile_error;
    return Json::Object{
        {"format", mark_format},
        {"verdict", mark.verdict ? code_of(*mark.verdict) : Json()},
        {"notes", mark.notes},
        {"compile_error",
         error ? Json::Object{{"errors", error->first_errors}, {"hint", error->hint}} : Json()},
        {"tests", std::move(tests)},
        {"small_failures", std::move(small_failures)},
        {"feedback", mark.feedback ? feedback_json(*mark.feedback) : Json()},
        {"finished", mark.finished}};
}

Mark read_mark(const Json& json) {
    if (json["format"].as<std::int64_t>() != mark_format)
        throw std::invalid_argument("another format");
    Mark mark{.verdict = verdict_in(json["verdict"]),
              .notes = texts_in(json["notes"]),
              .finished = json["finished"].as<bool>()};
    if (const Json& error = json["compile_error"]; !error.is_null()) {
        mark.compile_error = {text_in(error["errors"]), text_in(error["hint"])};
    }
    for (const Json& verdict : json["tests"].as<Json::Array>())
        mark.tests.push_back(verdict_in(verdict));
    for (const Json& exhibit : json["small_failures"].as<Json::Array>())
        mark.small_failures.push_back(exhibit_in(exhibit));
    if (!json["feedback"].is_null()) mark.feedback = feedback_in(json["feedback"]);
    return mark;
}

}  // namespace cpkit
