#pragma once

#include <string>
#include <vector>
#include "checker/grade/handed_in.hpp"

namespace cpkit {

/// Where a folder is Canvas's or Moodle's download of a class, makes one entry of each student's
/// files, under the names that the student gave them. `tasks` are an exam's; otherwise a lone file
/// stays as it is named.
void regroup_downloads(HandedIn& folder, const std::vector<std::string>& tasks);

}  // namespace cpkit
