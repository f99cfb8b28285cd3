#include <fmt/format.h>

#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "problems/rescue/model/rules.hpp"
#include "problems/rescue/model/teaching.hpp"

namespace cpkit::rescue {
namespace {

std::string label_of(const Response& response) {
    constexpr std::size_t longest_number = 4;
    if (!gave_an_answer(response.verdict)) return "?";
    const std::string_view printed = trim(response.output);
    if (printed == to_text(Answer{})) return "-";
    return parse_integer(printed) && printed.size() <= longest_number ? std::string(printed) : "?";
}

std::string conclusion(Cell cell, Answer truth, const Response& response) {
    return fmt::format(
        "The earliest wrong cell is {}, in [brackets]: the right answer there is {}, and it {}.",
        cpkit::to_text(cell), to_text(truth),
        response.verdict == Verdict::WA ? "prints " + excerpt(trim(response.output))
                                        : fmt::format("gets {}", code_of(response.verdict)));
}

}  // namespace

Document RescueTeaching::inspect(Subject& subject, std::string_view one_case) const {
    const Grid grid = only_grid(one_case);
    if (!largest_drawn.holds(grid.size())) return {};
    const std::vector<GoalAnswer> answers = move_goal(subject, {grid});
    if (answers.size() < 2 || std::ssize(answers) <= grid.count(road)) return {};

    Picture truth = picture_of(rules_, grid, "True times");
    Picture told = picture_of(rules_, grid, "Its times");
    const GoalAnswer* earliest = nullptr;
    std::string key = "Cells are (row, column), from 0.";
    const auto explain = [&](std::string_view entry) {
        if (!contains(key, entry)) key += entry;
    };
    for (const GoalAnswer& seen : answers) {
        const std::string label = label_of(seen.response);
        label_at(truth, seen.goal) = {seen.truth ? to_text(seen.truth) : "-"};
        label_at(told, seen.goal) = {label};
        if (!seen.truth || label == "-") explain(" - is Impossible.");
        if (label == "?") explain(" ? is any other output, or a crash.");
        if (seen.response.verdict == Verdict::AC) continue;
        label_at(told, seen.goal) = {"!" + label, Tone::bad};
        if (earliest != nullptr) explain(" ! marks the other wrong cells.");
        if (earliest == nullptr ||
            seen.truth.value_or(most_cells) < earliest->truth.value_or(most_cells)) {
            earliest = &seen;
        }
    }
    if (earliest != nullptr)
        label_at(told, earliest->goal).text = "[" + label_of(earliest->response) + "]";

    return {
        Heading{"Its time map"},
        Paragraph{
            "The princess was put on each road cell in turn, and the program was asked how long "
            "that takes. If it searches from the knight, these are the times that it works "
            "out; otherwise they are just its answers."},
        Pictures{{truth, told}},
        Paragraph{earliest != nullptr
                      ? conclusion(earliest->goal, earliest->truth, earliest->response)
                      : "Every one is right."},
        Paragraph{key, Tone::faint}};
}

}  // namespace cpkit::rescue
