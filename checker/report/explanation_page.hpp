#pragma once

#include "checker/explain/pipeline.hpp"
#include "checker/report/html_page.hpp"

namespace cpkit {

/// A report of `explain`, with the program's source and, if the failure is small, a right search to
/// step through on it, beside a search that makes the same mistake.
Page explanation_page(const Explanation& found, const Document& report);

}  // namespace cpkit
