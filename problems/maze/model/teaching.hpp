#pragma once

#include "checker/problem/teaching.hpp"

namespace cpkit::maze {

class MazeTeaching final : public Teaching {
  public:
    Document lesson(std::string_view one_case) const override;  // lesson.cpp
    std::optional<Finding> recognise(Subject& subject,
                                     const Response& failure) const override;  // recognise.cpp
};

}  // namespace cpkit::maze
