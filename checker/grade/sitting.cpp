#include "checker/grade/sitting.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <functional>
#include "checker/base/pattern.hpp"
#include "checker/base/unicode.hpp"
#include "checker/judge/test_files.hpp"
#include "checker/package/read/package.hpp"
#include "checker/package/zip.hpp"
#include "checker/run/build/builder.hpp"
#include "checker/run/build/source_signs.hpp"

namespace cpkit {
namespace {

struct FileOfStudent {
    fs::path path;
    const HandedIn* file;
    const HandedIn* folder;
};

void list_files(const HandedIn& folder, const fs::path& path, std::vector<FileOfStudent>& files) {
    for (const HandedIn& child : folder.children) {
        if (is_litter(child.name)) continue;
        if (child.is_folder) list_files(child, path / child.name, files);
        if (!child.is_folder) files.push_back({path / child.name, &child, &folder});
    }
}

/// Whether some part of the path is the task's name, in any capitals, alone or among other words.
bool mentions_task(const fs::path& path, const std::string& task) {
    const std::string text = " " + to_lower(path.string()) + " ";
    const std::string name = to_lower(task);
    const auto joins = [](char outer, char inner) {
        const auto a = static_cast<unsigned char>(outer), b = static_cast<unsigned char>(inner);
        return outer == '.' ? false
                            : (std::isalpha(a) != 0 && std::isalpha(b) != 0) ||
                                  (std::isdigit(a) != 0 && std::isdigit(b) != 0);
    };
    // The ending is left out, or a task named c would claim every program in C.
    const std::size_t end = text.size() - 1 - path.extension().string().size();
    for (std::size_t at = text.find(name); at < end; at = text.find(name, at + 1)) {
        if (!joins(text[at - 1], name.front()) && !joins(text[at + name.size()], name.back()))
            return true;
    }
    return false;
}

class Candidate {
  public:
    Candidate(const HandedIn& item, const std::vector<std::string>& tasks,
              const std::vector<Language>& languages)
        : item_(item), tasks_(tasks), languages_(languages) {
        list_files(item, "", files_);
        if (!item.is_folder) files_.push_back({item.name, &item, &item});
        std::ranges::stable_sort(files_, {}, [](const FileOfStudent& one) {
            return std::distance(one.path.begin(), one.path.end());
        });
    }

    Submission submission_for(const std::string& task, bool any_name) const {
        Submission submission = submission_of(item_, languages_);
        submission.obstacle = item_.obstacle;
        if (!submission.obstacle.empty()) return submission;
        for (const bool in_own_folder : {true, false}) {
            const auto is_it = [&](const FileOfStudent& one) {
                return task_of(one) == task &&
                       (one.path.parent_path().filename() == task) == in_own_folder;
            };
            if (const auto named = std::ranges::find_if(files_, is_it); named != files_.end())
                return read(*named, task, is_it);
        }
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
        return is_task(one.path.stem()) && (folder == one.path.stem() || !is_task(folder))
                   ? one.path.stem()
                   : "";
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

/// The one folder that holds every student, as source/ does; null if there is none.
const HandedIn* sitting_wrapper(const HandedIn& outer, const std::vector<std::string>& tasks,
                                const std::vector<Language>& languages) {
    const auto holds_work = [&](const HandedIn& child) {
        return why_stray(child).empty() && holds_program(child, languages);
    };
    if (std::ranges::count_if(outer.children, holds_work) != 1) return nullptr;
    const HandedIn& only = *std::ranges::find_if(outer.children, holds_work);
    const auto is_work = [&](const HandedIn& child) {
        return holds_work(child) && child.owner.name.empty() &&
               (!child.is_folder || std::ranges::any_of(tasks, [&](const std::string& task) {
                   return folded(task) == folded(child.name);
               }));
    };
    return only.is_folder && only.owner.name.empty() && std::ranges::none_of(only.children, is_work)
               ? &only
               : nullptr;
}

std::vector<std::string> tasks_in(const fs::path& data, const HandedIn& whole, bool expected) {
    static const Pattern group(
        R"((?i)(samples?|secret|hidden|public|private|examples?|(sub(task)?|group|tests?|set|batch)?[ _-]?\d*|in|out|inputs?|outputs?))");
    const auto is_problem = [](const fs::path& path) {
        return is_package(path) || fs::exists(path / "manifest.yaml");
    };
    if (is_problem(data) || !pair_test_files(data, list_folder(data)).empty()) return {};
    std::vector<FileOfStudent> files;
    list_files(whole, "", files);
    std::vector<std::string> tasks;
    for (const fs::path& folder : list_folder(data)) {
        const std::string name = folder.filename();
        if (!fs::is_directory(folder) || is_litter(name) ||
            (!is_problem(folder) && find_test_files(folder).empty()))
            continue;
        tasks.push_back(name);
        const auto is_named = [&](const FileOfStudent& one) {
            return one.path.has_parent_path() &&
                   (one.path.stem() == name || one.path.parent_path().filename() == name) &&
                   !one.file->content.empty();
        };
        const auto is_like = [&](const FileOfStudent& one) {
            return mentions_task(one.path, name);
        };
        expected = expected || is_problem(folder) ||
                   (group.whole(name) ? parse_integer(name) && std::ranges::any_of(files, is_named)
                                      : std::ranges::any_of(files, is_like));
    }
    const auto is_half_of_a_test = [](const std::string& name) {
        return to_lower(name) == "in" || to_lower(name).starts_with("input");
    };
    std::ranges::sort(tasks, {}, [](const std::string& name) { return natural_key(name); });
    return expected && std::ranges::none_of(tasks, is_half_of_a_test) ? tasks
                                                                      : std::vector<std::string>{};
}

}  // namespace

TaskFolders find_tasks(const fs::path& data, const HandedIn& whole, bool expected) {
    TaskFolders found{data};
    const bool is_zip = ending_of(data) == ".zip" && fs::is_regular_file(data);
    if (is_zip) {
        found.unpacked = Builder().temporary_folder();
        found.folder = found.unpacked->folder;
        unpack_zip(data, found.folder);
    }
    // The tasks may lie in one more folder, as in a zip of data/.
    for (auto only = tasks_in(found.folder, whole, true);
         only.size() == 1 && !tasks_in(found.folder / only[0], whole, false).empty();
         only = tasks_in(found.folder, whole, true))
        found.folder /= only[0];
    found.names = tasks_in(found.folder, whole, expected);
    // A zip of one task's folder is that task.
    return found.names.size() > (is_zip ? 1U : 0U) ? found : TaskFolders{data};
}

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
    std::vector<Roster> rosters(tasks.size(), shared);
    for (const HandedIn& item : folder->children) {
        const std::string reason = why_stray(item);
        const Candidate candidate(item, tasks, languages);
        for (std::size_t at = 0; at < tasks.size(); ++at) {
            if (reason.empty())
                rosters[at].submissions.push_back(candidate.submission_for(tasks[at], any_name));
            if (!reason.empty()) rosters[at].strays.push_back({item.name, reason});
        }
    }
    for (Roster& roster : rosters) sort_by_student(roster);
    return rosters;
}

}  // namespace cpkit
