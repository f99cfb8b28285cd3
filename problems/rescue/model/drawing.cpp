#include "problems/rescue/model/drawing.hpp"

#include <fmt/format.h>

#include "checker/base/text.hpp"
#include "problems/rescue/model/format.hpp"
#include "problems/rescue/model/rules.hpp"

namespace cpkit::rescue {
namespace {

constexpr std::size_t most_grids_drawn = 4;

Tone tone_of(char cell) {
    if (cell == knight || cell == princess) return Tone::strong;
    if (cell == guard) return Tone::accent;
    return cell == road ? Tone::faint : Tone::plain;
}

}  // namespace

bool is_readable(Size size) { return Size{16, 18}.holds(size); }

Picture picture_of(const Grid& grid, std::string title, std::vector<Cell> route) {
    Picture picture{std::move(title), grid.size(), {}, std::move(route)};
    for (const char cell : grid.cells()) picture.cells.push_back({{cell}, tone_of(cell)});
    return picture;
}

std::string GridDrawing::summarise(std::string_view input) const {
    const std::vector<Grid> grids = parse_grids(input);
    const Grid& largest = *std::max_element(grids.begin(), grids.end(), [](auto& a, auto& b) {
        return a.size().cells() < b.size().cells();
    });
    const std::string size = cpkit::to_text(largest.size());
    if (grids.size() > 1) return fmt::format("{} cases, the largest {}", grids.size(), size);
    if (is_readable(largest.size())) return fmt::format("one {} grid", size);
    return fmt::format("one {} grid with {} and {}", size, counted(largest.count(guard), "guard"),
                       counted(largest.count(wall), "wall"));
}

Document GridDrawing::draw(std::string_view input, std::string_view /*output*/) const {
    const std::vector<Grid> grids = parse_grids(input);
    if (grids.size() > most_grids_drawn) return {};
    Pictures pictures;
    for (const Grid& grid : grids) {
        if (!is_readable(grid.size())) return {};
        const std::vector<Cell> route = search(terrain_of(grid), {}).route;
        std::string title = route.empty() ? "No route" : "A quickest route";
        if (grids.size() > 1) title += fmt::format(" (case {})", pictures.items.size() + 1);
        pictures.items.push_back(picture_of(grid, title, route));
    }
    return {pictures, Paragraph{grid_format().legend(), Tone::faint}};
}

}  // namespace cpkit::rescue
