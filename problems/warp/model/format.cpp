#include <fmt/format.h>

#include "problems/warp/model/rules.hpp"

namespace cpkit::warp {
namespace {

const GridFormat file_format{{{road, "road"}, {wall, "wall"}}};

/// The file counts from 1.
Cell cell_from(const std::vector<int>& numbers) { return {numbers[0] - 1, numbers[1] - 1}; }

struct End {
    std::string name;
    Place place;
    Cell cell;
};

End read_end(GridReader& reader, const std::string& name, Size most) {
    const Place place = reader.place();
    return {name, place,
            cell_from(reader.numbers(
                {{name + "'s row", 1, most.rows}, {name + "'s column", 1, most.cols}}))};
}

void mark_end(const GridReader& reader, const End& end, char mark, Grid& grid) {
    const char* trouble = "is outside the grid";
    if (grid.size().holds(end.cell)) {
        trouble = grid[end.cell] == wall ? "is a wall" : "is the start too";
        if (std::exchange(grid[end.cell], mark) == road) return;
    }
    reader.fail(
        end.place,
        fmt::format("{}: {}, at row {} and column {}, {}. Rows and columns count from 1.",
                    to_text(end.place), end.name, end.cell.row + 1, end.cell.col + 1, trouble));
}

}  // namespace

Reading WarpRules::read(std::string bytes, Bounds bounds) const {
    const Size most = bounds == Bounds::statement ? largest_size : Size{4000, 4000};
    GridReader reader(std::move(bytes), file_format);
    const std::vector<int> sides = reader.numbers(
        {{"the number of rows", 1, most.rows}, {"the number of columns", 1, most.cols}});
    const End from = read_end(reader, "the start", most);
    const End to = read_end(reader, "the goal", most);
    Grid grid = reader.grid({sides[0], sides[1]});
    mark_end(reader, from, start, grid);
    mark_end(reader, to, goal, grid);
    return reader.finish(write({{grid}}), "the last row");
}

std::vector<Puzzle> WarpRules::parse(std::string_view input) const {
    const std::vector<int> sides = take_numbers(input);
    const Cell from = cell_from(take_numbers(input));
    const Cell to = cell_from(take_numbers(input));
    return {trip(take_grid(input, {sides[0], sides[1]}), from, to)};
}

std::string WarpRules::write(const std::vector<Puzzle>& puzzles) const {
    Grid grid = puzzles.front().grid;
    const Cell from = grid.find(start);
    const Cell to = grid.find(goal);
    grid[from] = grid[to] = road;
    return fmt::format("{} {}\n{} {}\n{} {}\n{}", grid.size().rows, grid.size().cols, from.row + 1,
                       from.col + 1, to.row + 1, to.col + 1, rows_text(grid));
}

}  // namespace cpkit::warp
