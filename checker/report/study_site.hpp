#pragma once

#include <memory>
#include <vector>

#include "checker/explain/pipeline.hpp"
#include "checker/problem/problem.hpp"
#include "checker/report/guides.hpp"
#include "checker/report/html_page.hpp"
#include "checker/run/build/program.hpp"

namespace cpkit {

Page guide_page(const Guide& guide);
Page index_page(const std::vector<std::unique_ptr<Problem>>& problems);

struct LessonLink {
    std::string file;
    Bilingual title;
};

LessonLink link_to_lesson(const Problem& problem);

/// Built from the problem's statement, lesson and solutions. It ends with links to its neighbours
/// in `course`.
Page lesson_page(const Problem& problem, const std::vector<LessonLink>& course);

/// A report of `explain`, with the program's source and, if the failure is small, a right search to
/// step through on it, beside a search that makes the same mistake.
Page explanation_page(const Explanation& found, const Document& report);

}  // namespace cpkit
