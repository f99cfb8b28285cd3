#pragma once

#include "checker/report/class_view.hpp"
#include "checker/report/html_page.hpp"

namespace cpkit {

/// CSV for a spreadsheet: a row for each submission.
std::string grade_sheet(const ClassView& view);

/// For the teacher: the class by mistake, then students against tests.
Page class_page(const ClassView& view);

/// For one student. It holds nobody else's work, no solution and no fix.
Page feedback_page(const ClassView& view, const Graded& student);

/// Writes all three kinds, and removes the pages of students who have gone. What the user has
/// edited is in the way, unless `existing` says otherwise.
void write_class_files(const ClassView& view, const fs::path& folder, Existing existing);

}  // namespace cpkit
