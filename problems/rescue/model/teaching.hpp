#pragma once

#include "checker/problem/teaching.hpp"

namespace cpkit::rescue {

/// Its parts are in lesson.cpp, time_map.cpp, recognise.cpp, ladders.cpp and datasets.cpp.
class RescueTeaching final : public Teaching {
  public:
    Document lesson(std::string_view one_case) const override;
    Document inspect(Subject& subject, std::string_view one_case) const override;
    std::optional<Finding> recognise(Subject& subject, const Response& failure) const override;
    std::vector<ThresholdProbe> threshold_probes() const override;
    std::vector<GrowthSeries> growth_series() const override;
    std::vector<Dataset> datasets() const override;
};

}  // namespace cpkit::rescue
