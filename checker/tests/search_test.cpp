#include "checker/base/text.hpp"
#include "checker/tests/support/lab.hpp"
#include "problems/rescue/model/mistakes.hpp"

namespace cpkit::test {
namespace {

TEST(Search, EachSettingAnswersLikeTheSolutionThatItStandsFor) {
    const std::vector<std::pair<std::string, TerrainRules>> settings{
        {"reference", {}},
        {"naive_bfs", rescue::plain_bfs},
        {"deque_front", {QueueKind::cheap_to_front}},
        {"early_exit", {QueueKind::fifo, Marking::improve_from_table, Finish::goal_popped_table}},
        {"spfa", {QueueKind::fifo, Marking::improve_unless_queued, Finish::drained}},
        {"guard_erased",
         {QueueKind::fifo, Marking::on_push, Finish::goal_popped, Toll::by_waiting_beside}}};
    Lab lab("rescue");
    for (const auto& [name, rules] : settings) {
        const Judge& solution = lab.solution(name);
        for (const char* family : {"random", "detour", "carved"}) {
            const std::string input = lab.problem->generate({family, Size{14, 14}, true, 100});
            std::string modelled;
            for (const Grid& grid : rescue_grids(input))
                modelled += rescue::to_text(search(rescue::terrain_of(grid), rules).time) + "\n";
            EXPECT_EQ(lab.run(solution, input).run.output, modelled) << name;
        }
    }
}

TEST(Search, NoNeighbourOrderSavesAPlainQueue) {
    const auto orders_right_on = [](const char* rows) {
        const Grid grid = Grid::from_rows(rows);
        return std::count_if(
            all_neighbour_orders().begin(), all_neighbour_orders().end(), [&](const auto& order) {
                return search(rescue::terrain_of(grid), {.queue = QueueKind::fifo, .order = order})
                           .time == rescue::least_time(grid);
            });
    };
    EXPECT_EQ(orders_right_on("rx/@a"), 12);
    EXPECT_EQ(orders_right_on("r@x/x@a"), 0);
    EXPECT_EQ(orders_right_on("rxxxa/@@@@@"), 0);
}

TEST(Search, TriesEveryWayOfBreakingTies) {
    // From the middle, a reversed heap may go first towards the princess, or round by the far side.
    const Terrain ring = rescue::terrain_of(Grid::from_rows("@r@/@#a/@@@"));
    EXPECT_EQ(can_answer(ring, {QueueKind::latest_first}, 2), true);
    EXPECT_EQ(can_answer(ring, {QueueKind::latest_first}, 6), true);
    EXPECT_EQ(can_answer(ring, {QueueKind::latest_first}, 4), false);
    EXPECT_EQ(can_answer(ring, {}, 6), false);
}

TEST(Search, TheWavesFamilyMakesSpfaPopAThousandTimesMore) {
    const Terrain terrain = rescue::terrain_of(rescue::generate_grid({"waves", Size{200, 200}}));
    const SearchTrace dijkstra = search(terrain, {.finish = Finish::drained});
    const SearchTrace spfa =
        search(terrain, {QueueKind::fifo, Marking::improve_unless_queued, Finish::drained});
    EXPECT_EQ(spfa.time, dijkstra.time);
    EXPECT_GT(spfa.pops, 1000 * dijkstra.pops);
    std::cout << spfa.pops << " pops against " << dijkstra.pops << "\n";
}

}  // namespace
}  // namespace cpkit::test
