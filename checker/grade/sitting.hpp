#pragma once

#include <string>
#include <vector>
#include "checker/grade/roster.hpp"

namespace cpkit {

/// An exam of several tasks, where each student has TASK/TASK.cpp or TASK.cpp for each.

/// The names of the tasks in a folder of tests; none if it is one task, whose subfolders are
/// groups. `expected` says that the user has asked for what only several tasks need.
std::vector<std::string> tasks_in(const fs::path& data, const HandedIn& whole, bool expected);

/// One roster for each task, all with the same students in the same order. With `any_name`, a
/// misnamed program is judged too.
std::vector<Roster> read_sitting(const HandedIn& whole, const std::vector<std::string>& tasks,
                                 const std::vector<Language>& languages, bool any_name);

}  // namespace cpkit
