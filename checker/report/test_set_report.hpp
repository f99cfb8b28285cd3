#pragma once

#include "checker/base/json.hpp"
#include "checker/problem/document.hpp"
#include "checker/suite/test_folder.hpp"

namespace cpkit {

Document test_set_report(const Problem& problem, const WrittenSet& set, const fs::path& folder);
Json test_set_json(const WrittenSet& set, const fs::path& folder);

}  // namespace cpkit
