#include <fmt/format.h>

#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "problems/rescue/model/drawing.hpp"
#include "problems/rescue/model/format.hpp"
#include "problems/rescue/model/rules.hpp"
#include "problems/rescue/model/teaching.hpp"

namespace cpkit::rescue {
namespace {

struct Sighting {
    Cell cell;
    Answer truth;
    Response response;
};

std::vector<Sighting> ask_about_each_road(Subject& subject, Grid grid) {
    grid.replace(princess, road);
    std::vector<Sighting> sightings;
    std::vector<std::string> inputs;
    for (int index = 0; index < grid.size().cells(); ++index) {
        const Cell cell = grid.size().cell_at(index);
        if (grid[cell] != road) continue;
        Grid moved = grid;
        moved[cell] = princess;
        sightings.push_back({cell, least_time(moved), {}});
        inputs.push_back(write_input({moved}));
    }
    const std::vector<Response> responses = subject.ask(inputs);
    if (responses.size() < sightings.size()) return {};
    for (std::size_t i = 0; i < sightings.size(); ++i) sightings[i].response = responses[i];
    return sightings;
}

std::string label_of(const Response& response) {
    constexpr std::size_t longest_number = 4;
    if (!gave_an_answer(response.verdict)) return "?";
    const std::string_view printed = trim(response.output);
    if (printed == to_text(Answer{})) return "-";
    return parse_integer(printed) && printed.size() <= longest_number ? std::string(printed) : "?";
}

std::string conclusion(const Sighting& earliest) {
    const Response& response = earliest.response;
    return fmt::format(
        "The earliest wrong cell is {}, in [brackets]: the right answer there is {}, and it {}.",
        cpkit::to_text(earliest.cell), to_text(earliest.truth),
        response.verdict == Verdict::WA ? "prints " + excerpt(trim(response.output))
                                        : fmt::format("gets {}", code_of(response.verdict)));
}

}  // namespace

Document RescueTeaching::inspect(Subject& subject, std::string_view one_case) const {
    const Grid grid = parse_grids(one_case).front();
    if (!is_readable(grid.size())) return {};
    const std::vector<Sighting> sightings = ask_about_each_road(subject, grid);
    if (sightings.size() < 2) return {};

    Picture truth = picture_of(grid, "True times");
    Picture told = picture_of(grid, "Its times");
    const Sighting* earliest = nullptr;
    std::string key = "Cells are (row, column), from 0.";
    const auto explain = [&](std::string_view entry) {
        if (!contains(key, entry)) key += entry;
    };
    for (const Sighting& seen : sightings) {
        const std::string label = label_of(seen.response);
        truth[seen.cell] = {seen.truth ? to_text(seen.truth) : "-"};
        told[seen.cell] = {label};
        if (!seen.truth || label == "-") explain(" - is Impossible.");
        if (label == "?") explain(" ? is any other output, or a crash.");
        if (seen.response.verdict == Verdict::AC) continue;
        told[seen.cell] = {"!" + label, Tone::bad};
        if (earliest != nullptr) explain(" ! marks the other wrong cells.");
        if (earliest == nullptr ||
            seen.truth.value_or(most_cells) < earliest->truth.value_or(most_cells)) {
            earliest = &seen;
        }
    }
    if (earliest != nullptr) told[earliest->cell].text = "[" + label_of(earliest->response) + "]";

    return {
        Heading{"Its time map"},
        Paragraph{
            "The princess was put on each road cell in turn, and the program was asked how long "
            "that takes. If it searches from the knight, these are the times that it works "
            "out; otherwise they are just its answers."},
        Pictures{{truth, told}},
        Paragraph{earliest != nullptr ? conclusion(*earliest) : "Every one is right."},
        Paragraph{key, Tone::faint}};
}

}  // namespace cpkit::rescue
