#pragma once

#include "checker/problem/manifest.hpp"

namespace cpkit {

/// A lesson that belongs to no problem.
struct Guide {
    std::string page;  ///< Its file on the site.
    Bilingual about;
    Manifest texts;  ///< Only its folder is set, which holds lesson.md and the translation.
};

/// Those that problems/course.yaml lists, in its order.
std::vector<Guide> course_guides();

}  // namespace cpkit
