#pragma once

#include <string>
#include <vector>
#include "checker/grade/roster.hpp"
#include "checker/run/build/cache.hpp"

namespace cpkit {

/// An exam of several tasks, where each student has TASK/TASK.cpp or TASK.cpp for each.

struct TaskFolders {
    fs::path folder;
    std::vector<std::string>
        names{};  ///< None if the folder is one task, whose subfolders are groups.
    std::shared_ptr<CacheEntry> unpacked{};
};

/// The tasks in a folder or a zip of tests, going by what the class has handed in. `expected` says
/// that the user has asked for what only several tasks need.
TaskFolders find_tasks(const fs::path& data, const HandedIn& whole, bool expected);

/// One roster for each task, all with the same students in the same order. With `any_name`, a
/// misnamed program is judged too.
std::vector<Roster> read_sitting(const HandedIn& whole, const std::vector<std::string>& tasks,
                                 const std::vector<Language>& languages, bool any_name);

}  // namespace cpkit
