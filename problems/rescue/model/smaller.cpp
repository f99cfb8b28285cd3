#include "problems/rescue/model/smaller.hpp"

#include <algorithm>

#include "checker/base/text.hpp"
#include "problems/common/grid_edits.hpp"
#include "problems/rescue/model/format.hpp"
#include "problems/rescue/model/rules.hpp"

namespace cpkit::rescue {
namespace {

/// Reads `number` as digits: the shape, the two ends, then a base-3 digit for each other cell.
/// The shape and the ends turn fastest, so plain grids of every kind come early.
Grid numbered_grid(const std::vector<Size>& shapes, std::int64_t number) {
    const auto digit = [&](std::size_t base) {
        const auto value = static_cast<std::size_t>(number) % base;
        number /= static_cast<std::int64_t>(base);
        return value;
    };
    const Size size = shapes[digit(shapes.size())];
    const auto area = static_cast<std::size_t>(size.cells());
    const std::size_t princess_index = digit(area - 1);
    const std::size_t knight_index = digit(area);
    std::string cells(area - 2, road);
    for (char& cell : cells) cell = std::array{road, guard, wall}[digit(3)];
    cells.insert(princess_index, 1, princess).insert(knight_index, 1, knight);
    return {size, std::move(cells)};
}

}  // namespace

int CasePacking::most_cases(Size size) const {
    return std::min(rescue::most_cases, most_cells / size.cells());
}

std::vector<std::string> CasePacking::split(std::string_view input) const {
    std::vector<std::string> inputs;
    for_each_grid(input, [&](Grid grid) { inputs.push_back(write_input({std::move(grid)})); });
    return inputs;
}

std::vector<std::string> CasePacking::split_output(std::string_view output) const {
    return filled_lines(output);
}

std::string CasePacking::join(const std::vector<std::string>& inputs) const {
    std::int64_t cases = 0;
    std::string bodies;
    for (std::string_view input : inputs) {
        cases += parse_integer(take_line(input)).value_or(0);
        bodies += input;
    }
    return std::to_string(cases) + "\n" + bodies;
}

Measure GridShrinking::measure(std::string_view input) const {
    Measure total;
    for_each_grid(input, [&](const Grid& grid) {
        total.size += grid.size().cells();
        total.clutter += grid.count(wall) + 2 * grid.count(guard);
    });
    return total;
}

Simplifications GridShrinking::simplify(std::string_view one_case) const {
    GridEdits edits(parse_grids(one_case).front(), {{knight, princess}, {road, wall}});
    const std::size_t count = edits.count();
    return {count, [edits = std::move(edits)](std::size_t index) -> std::optional<std::string> {
                if (const auto grid = edits.apply(index)) return write_input({*grid});
                return std::nullopt;
            }};
}

Enumeration::Scale GridEnumeration::scale() const {
    return {.noun = "grid", .unit = "cell", .least = 2, .usual = 10, .most = 16};
}

std::int64_t GridEnumeration::count(int cells) const {
    std::int64_t grids = std::ssize(shapes_of(cells)) * cells * (cells - 1);
    for (int other = 2; other < cells; ++other) grids *= 3;
    return grids;
}

InputStream GridEnumeration::all_of_size(int cells) const {
    return [shapes = shapes_of(cells), total = count(cells),
            next = std::int64_t{0}]() mutable -> std::optional<std::string> {
        if (next == total) return std::nullopt;
        return write_input({numbered_grid(shapes, next++)});
    };
}

}  // namespace cpkit::rescue
