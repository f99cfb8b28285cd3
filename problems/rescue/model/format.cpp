#include "problems/rescue/model/format.hpp"

#include <fmt/format.h>

#include <limits>

#include "checker/base/text.hpp"
#include "problems/rescue/model/rules.hpp"

namespace cpkit::rescue {
namespace {

struct InputBounds {
    Size size;
    int cases;
    int cells;
};

constexpr int unbounded = std::numeric_limits<int>::max();
constexpr InputBounds statement_bounds{largest_size, most_cases, most_cells};
constexpr InputBounds solvable_bounds{{4000, 4000}, unbounded, unbounded};

void append_case(std::string& text, const Grid& grid) {
    text.append(std::to_string(grid.size().rows)).append(" ");
    text.append(std::to_string(grid.size().cols)).append("\n");
    for (int row = 0; row < grid.size().rows; ++row) text.append(grid.row(row)).push_back('\n');
}

int to_int(std::string_view digits) { return static_cast<int>(parse_integer(digits).value_or(0)); }

}  // namespace

const GridFormat& grid_format() {
    static const GridFormat format{{{knight, "knight", true},
                                    {princess, "princess", true},
                                    {road, "road"},
                                    {guard, "guard"},
                                    {wall, "wall"}}};
    return format;
}

Reading read_input(std::string bytes, Bounds bounds) {
    const InputBounds& most = bounds == Bounds::statement ? statement_bounds : solvable_bounds;
    GridReader reader(std::move(bytes), grid_format());
    const Place count_place = reader.place();
    std::optional<int> announced;
    if (reader.words_ahead() == 2) {
        reader.note("no line with the number of cases");
    } else {
        announced = reader.numbers({{"the number of cases", 1, most.cases}})[0];
    }

    std::string clean;
    int cases = 0;
    std::int64_t cells = 0;
    while (!reader.at_end() && cases != announced) {
        const Place header = reader.place();
        const std::vector<int> sides =
            reader.numbers({{"the number of rows", 1, most.size.rows},
                            {"the number of columns", 1, most.size.cols}});
        const Size size{sides[0], sides[1]};
        cells += size.cells();
        if (++cases > most.cases || cells > most.cells) {
            reader.fail(header, fmt::format("{}: this case takes the file past the limit of {} "
                                            "cases or {} cells. Split it into two files.",
                                            to_text(header), most.cases, with_commas(most.cells)));
        }
        append_case(clean, reader.grid(size));
    }
    if (announced && cases < *announced) {
        reader.fail(count_place,
                    fmt::format("{}: {} announced, {} found. Correct the number, or add the rest.",
                                to_text(count_place), counted(*announced, "case"), cases));
    }
    reader.observe({"the number of cells in a file", 2, most.cells}, cells);
    clean.insert(0, fmt::format("{}\n", cases));
    return reader.finish(std::move(clean), "the last case");
}

std::string write_input(const std::vector<Grid>& grids) {
    std::string text = std::to_string(grids.size()) + "\n";
    for (const Grid& grid : grids) append_case(text, grid);
    return text;
}

void for_each_grid(std::string_view input, const std::function<void(Grid)>& visit) {
    take_line(input);
    while (!input.empty()) {
        const std::string_view header = take_line(input);
        const std::size_t space = header.find(' ');
        const Size size{to_int(header.substr(0, space)), to_int(header.substr(space + 1))};
        std::string cells;
        cells.reserve(static_cast<std::size_t>(size.cells()));
        const auto width = static_cast<std::size_t>(size.cols);
        for (int row = 0; row < size.rows; ++row, input.remove_prefix(width + 1))
            cells.append(input.data(), width);
        visit({size, std::move(cells)});
    }
}

std::vector<Grid> parse_grids(std::string_view input) {
    std::vector<Grid> grids;
    for_each_grid(input, [&](Grid grid) { grids.push_back(std::move(grid)); });
    return grids;
}

}  // namespace cpkit::rescue
