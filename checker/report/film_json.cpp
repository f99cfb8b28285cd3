#include "checker/report/film_json.hpp"

namespace cpkit {
namespace {

Json bilingual_json(const Bilingual& words) { return Json::Array{words.english, words.chinese}; }

Json shot_json(const Film::Shot& shot) {
    return Json::Object{{"layer", std::uint64_t{shot.layer}},
                        {"cell", std::uint64_t{shot.cell}},
                        {"time", shot.time}};
}

Json shots_json(const std::vector<Film::Shot>& shots) {
    Json::Array all;
    for (const Film::Shot& shot : shots) all.push_back(shot_json(shot));
    return all;
}

}  // namespace

Json film_json(const Film& film) {
    Json::Array layers;
    for (const Bilingual& name : film.layers) layers.push_back(bilingual_json(name));
    Json::Array steps;
    for (const Film::Step& step : film.steps) {
        steps.emplace_back(Json::Object{{"popped", shot_json(step.popped)},
                                        {"pushed", shots_json(step.pushed)},
                                        {"refused", shots_json(step.refused)},
                                        {"queue", shots_json(step.queue)}});
    }
    return Json::Object{{"title", bilingual_json(film.title)},
                        {"cost", bilingual_json(film.cost_name)},
                        {"cols", film.grid.size().cols},
                        {"cells", film.grid.cells()},
                        {"ground", film.ground},
                        {"marks", film.marks},
                        {"printed", film.printed},
                        {"layers", layers},
                        {"starts", shots_json(film.starts)},
                        {"steps", steps},
                        {"route", shots_json(film.route)}};
}

}  // namespace cpkit
