#include "checker/grade/roster.hpp"

#include <map>
#include <set>

namespace cpkit {
namespace {

/// Empty for anything that could be a student's attempt, such as a Word file.
std::string why_stray(const HandedIn& item) {
    static const std::set<std::string> data_endings{".in", ".out", ".ans", ".csv", ".xls", ".xlsx"};
    const fs::path name = to_lower(item.name);
    if (is_litter(item.name)) return "hidden, or left by a system or a tool";
    if (item.is_folder) return "";
    if (name.stem() == "readme" || name == "index.html") return "a note, not a program";
    return data_endings.contains(name.extension()) ? "data, not a program" : "";
}

/// Zipping or unzipping a class often puts it all in one more folder. Null where the one folder
/// looks like one student's.
const HandedIn* wrapper_in(const HandedIn& outer, const std::string& problem_id,
                           const std::vector<Language>& languages) {
    const HandedIn* only = nullptr;
    for (const HandedIn& child : outer.children) {
        if (!why_stray(child).empty() || (!child.is_folder && !holds_program(child, languages)))
            continue;
        if (only != nullptr || !child.is_folder) return nullptr;
        only = &child;
    }
    if (only == nullptr) return nullptr;
    if (fs::path(only->name).stem() == fs::path(outer.name).stem()) return only;
    int owners = 0;
    for (const HandedIn& child : only->children) {
        if (!holds_program(child, languages)) continue;
        const std::string stem = to_lower(fs::path(child.name).stem().string());
        if (stem == "main" || stem == "solution" || stem == "src" || stem == to_lower(problem_id))
            return nullptr;
        ++owners;
    }
    return owners > 1 || wrapper_in(*only, problem_id, languages) != nullptr ? only : nullptr;
}

/// A compiled program or a report beside a student's source is not a second attempt.
void match_namesakes(Roster& roster) {
    std::map<std::string, int> programs;
    for (const Submission& one : roster.submissions)
        programs[one.student] += one.obstacle.empty() ? 1 : 0;
    std::vector<Submission> kept;
    for (Submission& one : roster.submissions) {
        if (!one.obstacle.empty() && programs[one.student] > 0) {
            roster.strays.push_back(
                {one.path, one.student + "'s program was found elsewhere, and " + one.obstacle});
            continue;
        }
        if (programs[one.student] > 1)
            one.notes.push_back(one.path + " is one of several under this name");
        kept.push_back(std::move(one));
    }
    roster.submissions = std::move(kept);
}

}  // namespace

Roster read_roster(const HandedIn& whole, const std::string& problem_id,
                   const std::vector<Language>& languages) {
    Roster roster;
    for (const HandedIn* folder = &whole; folder != nullptr;) {
        const HandedIn* inner = wrapper_in(*folder, problem_id, languages);
        for (const HandedIn& child : folder->children) {
            if (&child == inner) continue;
            if (const std::string reason = why_stray(child); !reason.empty()) {
                roster.strays.push_back({child.name, reason});
            } else {
                roster.submissions.push_back(read_submission(child, problem_id, languages));
            }
        }
        if (inner != nullptr) roster.wrapper += inner->name + "/";
        folder = inner;
    }
    match_namesakes(roster);
    const auto order = [](const Submission& one) {
        return std::pair(natural_key(to_lower(one.student)), one.path);
    };
    std::stable_sort(roster.submissions.begin(), roster.submissions.end(),
                     [&](const Submission& a, const Submission& b) { return order(a) < order(b); });
    return roster;
}

}  // namespace cpkit
