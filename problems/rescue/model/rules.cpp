#include "problems/rescue/model/rules.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

namespace cpkit::rescue {

std::string to_text(Answer answer) { return answer ? std::to_string(*answer) : "Impossible"; }

// A wave that advances one time unit a turn, wiping the cells that it reaches. Stress tests spend
// much of their time here, so the inner loop has no branch: a border of walls saves the bounds
// checks, and a neighbour is written to both coming waves but counted only in the right one.
Answer least_time(const Grid& grid) {
    const Size padded{grid.size().rows + 2, grid.size().cols + 2};
    const auto index_of = [&](Cell cell) {
        return static_cast<std::uint32_t>(padded.index_of(cell + Cell{1, 1}));
    };
    std::vector<std::uint8_t> cost_table(static_cast<std::size_t>(padded.cells()));
    std::uint8_t* const costs = cost_table.data();
    for (int row = 0; row < grid.size().rows; ++row) {
        const std::string_view cells = grid.row(row);
        std::transform(cells.begin(), cells.end(), costs + index_of({row, 0}),
                       [](char cell) { return static_cast<std::uint8_t>(cost_of(cell)); });
    }

    struct Wave {
        std::uint32_t* begin;
        std::uint32_t* end = begin;
    };
    const std::size_t room = cost_table.size();
    const auto storage = std::make_unique_for_overwrite<std::uint32_t[]>(3 * room);
    Wave now{&storage[0]};
    Wave next{&storage[room]};
    Wave later{&storage[2 * room]};
    const auto reach = [&](std::uint32_t there) {
        const unsigned cost = std::exchange(costs[there], 0);
        *next.end = *later.end = there;
        next.end += cost % 2;
        later.end += cost / 2;
    };

    const std::uint32_t goal = index_of(grid.find(princess));
    const auto width = static_cast<std::uint32_t>(padded.cols);
    *now.end++ = index_of(grid.find(knight));
    costs[*now.begin] = 0;
    for (int time = 1; now.begin != now.end || next.begin != next.end; ++time) {
        for (const std::uint32_t here : std::span(now.begin, now.end)) {
            reach(here + 1);
            reach(here + width);
            reach(here - 1);
            reach(here - width);
        }
        if (costs[goal] == 0) return time;
        now = std::exchange(next, std::exchange(later, {now.begin}));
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
