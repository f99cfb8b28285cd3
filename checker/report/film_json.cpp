#include "checker/report/film_json.hpp"

namespace cpkit {
namespace {

Json bilingual_json(const Bilingual& words) { return Json::Array{words.english, words.chinese}; }

Json shot_json(const SearchTrace::Shot& shot) {
    return Json::Object{{"layer", std::uint64_t{shot.layer}},
                        {"cell", std::uint64_t{shot.cell}},
                        {"time", shot.time}};
}

Json shots_json(const std::vector<SearchTrace::Shot>& shots) {
    Json::Array all;
    for (const SearchTrace::Shot& shot : shots) all.push_back(shot_json(shot));
    return all;
}

}  // namespace

Json trace_json(const SearchTrace& trace_of) {
    Json::Array layers;
    for (const Bilingual& name : trace_of.layers) layers.push_back(bilingual_json(name));
    Json::Array steps;
    for (const SearchTrace::Step& step : trace_of.steps) {
        steps.emplace_back(Json::Object{{"popped", shot_json(step.popped)},
                                        {"pushed", shots_json(step.pushed)},
                                        {"refused", shots_json(step.refused)},
                                        {"queue", shots_json(step.queue)}});
    }
    return Json::Object{{"title", bilingual_json(trace_of.title)},
                        {"cost", bilingual_json(trace_of.cost_name)},
                        {"cols", trace_of.grid.size().cols},
                        {"cells", trace_of.grid.cells()},
                        {"ground", trace_of.ground},
                        {"marks", trace_of.marks},
                        {"printed", trace_of.printed},
                        {"layers", layers},
                        {"starts", shots_json(trace_of.starts)},
                        {"steps", steps},
                        {"route", shots_json(trace_of.route)}};
}

}  // namespace cpkit
