#pragma once

#include <string>
#include <vector>
#include "checker/grade/handed_in.hpp"
#include "checker/run/build/cache.hpp"

namespace cpkit {

struct TaskFolders {
    std::vector<fs::path> tasks{};  ///< None if the data is one task, whose subfolders are groups.
    std::vector<std::string> passed_over{};  ///< Folders with no tests, which nobody works on.
    std::shared_ptr<CacheEntry> unpacked{};

    std::vector<std::string> names() const;
};

/// The tasks in a folder or a zip of tests, going by what the class has handed in. `expected` says
/// that the user has asked for what only several tasks need.
TaskFolders find_tasks(const fs::path& data, const HandedIn& whole, bool expected);

/// Such as day1.
bool names_a_day(const std::string& name);

/// Whether some part of the path is the task's name, in any capitals, alone or among other words.
bool mentions_task(const fs::path& path, const std::string& task);

}  // namespace cpkit
