#include "checker/report/guides.hpp"

#include "checker/base/places.hpp"
#include "checker/base/yaml_file.hpp"

namespace cpkit {

std::vector<Guide> course_guides() {
    const fs::path problems = data_folder() / "problems";
    const YamlValue course = YamlValue::load(problems / "course.yaml");
    std::vector<Guide> guides;
    for (const auto& [name, about] : course["guides"].entries()) {
        guides.push_back({name + ".html", {about["en"].text(), about["zh"].text()}, {}});
        guides.back().texts.folder = problems / "guides" / name;
    }
    return guides;
}

}  // namespace cpkit
