#pragma once

#include "checker/problem/teaching.hpp"

namespace cpkit::rescue {

class RescueTeaching final : public Teaching {
  public:
    Document lesson(std::string_view one_case) const override;                     // lesson.cpp
    Document inspect(Subject& subject, std::string_view one_case) const override;  // time_map.cpp
    std::optional<Finding> recognise(Subject& subject,
                                     const Response& failure) const override;  // recognise.cpp
    std::vector<Ladder> ladders() const override;                              // ladders.cpp
    std::vector<GrowthSeries> growth_series() const override;                  // ladders.cpp
};

}  // namespace cpkit::rescue
