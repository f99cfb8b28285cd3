#include "problems/rescue/model/rules.hpp"

namespace cpkit::rescue {

std::string to_text(Answer answer) { return answer ? std::to_string(*answer) : "Impossible"; }

// A wave that advances one time unit a turn. Cells are wiped as the wave reaches them, and a guard
// is carried over to the next turn before it spreads. A border of walls saves the bounds checks.
Answer least_time(const Grid& grid) {
    const Size padded{grid.size().rows + 2, grid.size().cols + 2};
    const auto index_of = [&](Cell cell) { return padded.index_of(cell + Cell{1, 1}); };
    std::vector<std::uint8_t> costs(static_cast<std::size_t>(padded.cells()));
    for (int row = 0; row < grid.size().rows; ++row) {
        std::transform(grid.row(row).begin(), grid.row(row).end(), &costs[index_of({row, 0})],
                       [](char cell) { return static_cast<std::uint8_t>(cost_of(cell)); });
    }

    struct Front {
        std::size_t index;
        int cost_left;
    };
    const std::size_t goal = index_of(grid.find(princess));
    const auto width = static_cast<std::size_t>(padded.cols);
    std::vector<Front> wave{{index_of(grid.find(knight)), 1}};
    std::vector<Front> next;
    costs[wave[0].index] = 0;
    for (int time = 1; !wave.empty(); ++time, wave.swap(next)) {
        next.clear();
        for (const auto [here, cost_left] : wave) {
            if (cost_left > 1) {
                next.push_back({here, cost_left - 1});
                continue;
            }
            for (const std::size_t there : {here + 1, here + width, here - 1, here - width}) {
                if (costs[there] != 0) next.push_back({there, costs[there]});
                costs[there] = 0;
            }
        }
        if (costs[goal] == 0) return time;
    }
    return std::nullopt;
}

Terrain terrain_of(const Grid& grid) {
    Terrain terrain{grid.size(), {}, grid.find(knight), grid.find(princess)};
    terrain.costs.reserve(grid.cells().size());
    for (const char cell : grid.cells()) terrain.costs.push_back(cost_of(cell));
    return terrain;
}

}  // namespace cpkit::rescue
