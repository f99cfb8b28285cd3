#include <algorithm>

#include "checker/base/text.hpp"
#include "problems/common/abilities.hpp"

namespace cpkit {

std::optional<SearchTrace> PuzzleTeaching::trace_of(std::string_view solution,
                                                    std::string_view one_case) const {
    constexpr std::size_t most_steps = 400;
    constexpr std::size_t most_layers = 24;
    const std::vector<SolutionSearch>& searches = rules_.searches();
    const auto chosen =
        std::find_if(searches.begin(), searches.end(),
                     [&](const SolutionSearch& one) { return one.solution == solution; });
    const Puzzle puzzle = rules_.parse(one_case).front();
    if (chosen == searches.end() || !largest_map.holds(puzzle.grid.size())) return std::nullopt;
    const StateTrace trace = chosen->run(puzzle, most_steps + 1);

    SearchTrace trace_of{
        chosen->title,         rules_.traits.cost_name,
        puzzle.grid,           rules_.traits.terrain.substr(0, 2),
        rules_.traits.marks(), replace_all(trim(rules_.output_of(trace)), "\n", " ")};
    // Layers are numbered as they first appear.
    std::vector<int> layers;
    const auto shots = [&](const std::vector<Visit>& visits) {
        std::vector<SearchTrace::Shot> made;
        for (const Visit& visit : visits) {
            const auto layer = static_cast<std::size_t>(
                std::find(layers.begin(), layers.end(), visit.state.layer) - layers.begin());
            if (layer == layers.size()) layers.push_back(visit.state.layer);
            made.push_back({layer, puzzle.grid.size().index_of(visit.state.cell), visit.time});
        }
        return made;
    };
    std::vector<Visit> starts;
    for (const State state : chosen->space(puzzle).starts) starts.push_back({state});
    trace_of.starts = shots(starts);
    for (const StateTrace::Step& step : trace.steps) {
        trace_of.steps.push_back({shots({step.popped}).front(), shots(step.pushed),
                                  shots(step.refused), shots(step.queue)});
    }
    trace_of.route = shots(trace.route);
    for (const int layer : layers) trace_of.layers.push_back(rules_.layer_name(puzzle, layer));
    if (trace.steps.size() > most_steps || layers.size() > most_layers) return std::nullopt;
    return trace_of;
}

}  // namespace cpkit
