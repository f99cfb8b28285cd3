#include "checker/grade/sitting.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <functional>
#include <set>
#include "checker/base/unicode.hpp"
#include "checker/grade/task_folders.hpp"
#include "checker/run/build/builder.hpp"
#include "checker/run/build/source_signs.hpp"

namespace cpkit {
namespace {

class Candidate {
  public:
    Candidate(const HandedIn& item, const std::vector<std::string>& tasks,
              const std::vector<Language>& languages)
        : item_(item), tasks_(tasks), languages_(languages), files_(files_within(item)) {
        if (!item.is_folder) files_.push_back({item.name, &item, &item});
        std::ranges::stable_sort(files_, {}, [](const FileOfStudent& one) {
            return std::distance(one.path.begin(), one.path.end());
        });
    }

    Submission submission_for(const std::string& task, bool any_name) const {
        Submission submission = submission_of(item_, languages_);
        submission.obstacle = item_.obstacle;
        if (!submission.obstacle.empty()) return submission;
        if (has_program_for(task)) return read_rightly_named(task);
        const auto is_meant = [&](const FileOfStudent& one) { return is_meant_for(one, task); };
        const auto meant = std::ranges::find_if(files_, is_meant);
        if (meant == files_.end()) {
            submission.standing = Standing::absent;
            submission.obstacle = why_absent(task);
            return submission;
        }
        const std::string ending =
            language_by_name(languages_, meant->path) != nullptr ? ending_of(meant->path) : ".cpp";
        const std::string slip =
            fmt::format("{} should be {}/{}{}", meant->path.string(), task, task, ending);
        if (any_name) {
            submission = read(*meant, task, is_meant);
            submission.notes.push_back(slip);
            return submission;
        }
        submission.standing = Standing::misnamed;
        submission.path = path_in_class(item_, meant->path);
        submission.obstacle = slip + ", so it was not judged";
        return submission;
    }

    bool has_program_for(const std::string& task) const {
        return std::ranges::any_of(files_,
                                   [&](const FileOfStudent& one) { return task_of(one) == task; });
    }

  private:
    bool is_task(const fs::path& name) const {
        return std::ranges::count(tasks_, name.string()) > 0;
    }

    /// Empty unless it is rightly named for one.
    std::string task_of(const FileOfStudent& one) const {
        const fs::path folder = one.path.parent_path().filename();
        if (language_by_name(languages_, one.path) == nullptr) return "";
        // Java ties a file's name to its class, which judges want called Main.
        if (one.path.filename() == "Main.java" && is_task(folder)) return folder;
        const std::string stem = one.path.stem();
        const bool is_amiss = is_task(folder) || to_lower(folder.string()) == to_lower(stem);
        return is_task(stem) && (folder == stem || !is_amiss) ? stem : "";
    }

    /// What lies above the task's folder, or above the file, apart from the student's name again.
    fs::path extra_folders(const FileOfStudent& one) const {
        const fs::path parent = one.path.parent_path();
        const fs::path above = is_task(parent.filename()) ? parent.parent_path() : parent;
        return above == submission_of(item_, languages_).student ? "" : above;
    }

    /// Of several copies, one in the task's folder counts, and then one beside that folder. Between
    /// those that lie elsewhere there is no telling.
    Submission read_rightly_named(const std::string& task) const {
        const auto is_it = [&](const FileOfStudent& one) { return task_of(one) == task; };
        const auto rank = [&](const FileOfStudent& one) {
            return !extra_folders(one).empty()                 ? 2
                   : one.path.parent_path().filename() == task ? 0
                                                               : 1;
        };
        std::vector<FileOfStudent> copies;
        std::ranges::copy_if(files_, std::back_inserter(copies), is_it);
        const FileOfStudent best = std::ranges::min(copies, {}, rank);
        std::vector<std::string> others;
        bool is_contested = false;
        for (const FileOfStudent& one : copies) {
            if (one.folder == best.folder || one.file->content == best.file->content) continue;
            others.push_back(one.path);
            is_contested = is_contested || rank(one) == rank(best);
        }
        if (is_contested) {
            Submission submission = submission_of(item_, languages_);
            others.insert(others.begin(), best.path);
            submission.obstacle =
                fmt::format("it holds {} programs: {}. Keep one", others.size(), first_few(others));
            return submission;
        }
        Submission submission = read(best, task, is_it);
        if (!others.empty())
            submission.notes.push_back(
                fmt::format("{} was judged, not {}", best.path.string(), first_few(others)));
        if (!extra_folders(best).empty())
            submission.notes.push_back(fmt::format("{} should be {}/{}", best.path.string(), task,
                                                   best.path.filename().string()));
        return submission;
    }

    bool is_loose_program(const FileOfStudent& one) const {
        return task_of(one).empty() && holds_program(*one.file, languages_);
    }

    bool is_meant_for(const FileOfStudent& one, const std::string& task) const {
        return is_loose_program(one) &&
               (mentions_task(one.path, task) ||
                input_file_stem(source_text(one.file->content), Syntax::c) == task);
    }

    std::string why_absent(const std::string& task) const {
        for (const FileOfStudent& one : files_) {
            const bool is_anothers = std::ranges::any_of(
                tasks_, [&](const std::string& other) { return is_meant_for(one, other); });
            if (task_of(one).empty() && mentions_task(one.path, task))
                return fmt::format("there is no source for {}, only {}{}", task, one.path.string(),
                                   one.file->obstacle.empty() ? "" : ": " + one.file->obstacle);
            if (is_loose_program(one) && !is_anothers)
                return fmt::format("nothing is named for {}, and {} is named for no task", task,
                                   one.path.string());
        }
        return "nothing was handed in for " + task;
    }

    /// The files beside `first` that are `wanted`, with those that are no programs, such as
    /// headers.
    Submission read(const FileOfStudent& first, const std::string& task,
                    const std::function<bool(const FileOfStudent&)>& wanted) const {
        HandedIn folder{.name = item_.name, .is_folder = true, .owner = item_.owner};
        for (const FileOfStudent& one : files_) {
            if (one.folder == first.folder && (wanted(one) || is_header(one.path)))
                folder.children.push_back(*one.file);
        }
        Submission submission = read_submission(folder, task, languages_);
        submission.student = submission_of(item_, languages_).student;
        submission.path =
            path_in_class(item_, submission.files.empty()
                                     ? first.path
                                     : first.path.parent_path() / submission.files.front().name);
        return submission;
    }

    const HandedIn& item_;
    const std::vector<std::string>& tasks_;
    const std::vector<Language>& languages_;
    std::vector<FileOfStudent> files_;
};

/// The entries of a folder that hold a program.
std::vector<const HandedIn*> work_in(const HandedIn& folder,
                                     const std::vector<Language>& languages) {
    std::vector<const HandedIn*> work;
    for (const HandedIn& child : folder.children) {
        if (why_stray(child).empty() && holds_program(child, languages)) work.push_back(&child);
    }
    return work;
}

/// Whether it has neither programs nor tasks' folders at its top, as a student's would.
bool may_hold_students(const HandedIn& item, const std::vector<std::string>& tasks,
                       const std::vector<Language>& languages) {
    const auto is_students_own = [&](const HandedIn* child) {
        return child->owner.name.empty() &&
               (!child->is_folder || std::ranges::any_of(tasks, [&](const std::string& task) {
                   return folded(task) == folded(child->name);
               }));
    };
    return item.is_folder && item.owner.name.empty() &&
           std::ranges::none_of(work_in(item, languages), is_students_own);
}

/// The one folder that holds every student, as source/ does; null if there is none.
const HandedIn* sitting_wrapper(const HandedIn& outer, const std::vector<std::string>& tasks,
                                const std::vector<Language>& languages) {
    const std::vector<const HandedIn*> work = work_in(outer, languages);
    return work.size() == 1 && may_hold_students(*work[0], tasks, languages) ? work[0] : nullptr;
}

/// Whether the folders are rooms of students. A student's own folders, such as day1 and day2, have
/// the same names as other students', or else different tasks.
bool holds_rooms(const HandedIn& outer, const std::vector<std::string>& tasks,
                 const std::vector<Language>& languages) {
    std::multiset<std::string> names;
    bool repeats_a_task = false;
    for (const HandedIn* room : work_in(outer, languages)) {
        if (!may_hold_students(*room, tasks, languages)) return false;
        std::set<std::string> seen;
        for (const HandedIn* student : work_in(*room, languages)) {
            names.insert(student->name);
            const Candidate candidate(*student, tasks, languages);
            for (const std::string& task : tasks)
                repeats_a_task |= candidate.has_program_for(task) && !seen.insert(task).second;
        }
    }
    const auto is_unique = [&](const std::string& name) { return names.count(name) == 1; };
    return repeats_a_task && 2 * std::ranges::count_if(names, is_unique) > std::ssize(names);
}

}  // namespace

std::vector<Roster> read_sitting(const HandedIn& whole, const std::vector<std::string>& tasks,
                                 const std::vector<Language>& languages, bool any_name) {
    Roster shared;
    const HandedIn* folder = &whole;
    for (; const HandedIn* inner = sitting_wrapper(*folder, tasks, languages); folder = inner) {
        shared.wrapper += inner->name + "/";
        for (const HandedIn& other : folder->children) {
            if (&other != inner) shared.strays.push_back({other.name, "outside " + shared.wrapper});
        }
    }
    shared.has_rooms = holds_rooms(*folder, tasks, languages);
    std::vector<Roster> rosters(tasks.size(), shared);
    const auto enrol = [&](const HandedIn& item, const std::string& room) {
        if (const std::string reason = why_stray(item); !reason.empty()) {
            for (Roster& roster : rosters) roster.strays.push_back({room + item.name, reason});
            return;
        }
        const Candidate candidate(item, tasks, languages);
        for (std::size_t at = 0; at < tasks.size(); ++at)
            rosters[at]
                .submissions.emplace_back(candidate.submission_for(tasks[at], any_name))
                .path.insert(0, room);
    };
    for (const HandedIn& item : folder->children) {
        if (shared.has_rooms && item.is_folder && why_stray(item).empty() &&
            item.obstacle.empty()) {
            for (const HandedIn& student : item.children) enrol(student, item.name + "/");
        } else {
            enrol(item, "");
        }
    }
    for (Roster& roster : rosters) sort_by_student(roster);
    return rosters;
}

}  // namespace cpkit
