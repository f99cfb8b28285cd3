#include "checker/grade/grading.hpp"

#include <atomic>
#include <set>

#include "checker/base/stopwatch.hpp"
#include "checker/grade/grader.hpp"

namespace cpkit {
namespace {

struct Task {
    Graded* student;
    Headers shared_headers{};
};

/// Chooses the headers to precompile, and an order in which workers seldom wait for one: the first
/// user of each, then everyone else, and last those who need the slowest.
void plan_headers(std::vector<Task>& tasks) {
    const auto is_slow = [](const Task& task) {
        const Submission& submission = *task.student->submission;
        return submission.language->names_slow_header(submission.files.front().text);
    };
    std::vector<Headers> openings;
    openings.reserve(tasks.size());
    for (const Task& task : tasks) {
        const Submission& submission = *task.student->submission;
        openings.push_back(
            is_slow(task) ? Headers{}
                          : opening_headers(*submission.language, submission.files.front().text));
    }
    const std::vector<Headers> shares = share_headers(openings);
    std::set<std::pair<bool, Headers>> started;
    enum Place { first_slow, first_shared, unshared, shared, slow_again };
    std::multimap<Place, Task> ordered;
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        const bool slow = is_slow(tasks[i]);
        const bool first = started.emplace(slow, shares[i]).second;
        Place place = first ? first_shared : shared;
        if (shares[i].empty()) place = unshared;
        if (slow) place = first ? first_slow : slow_again;
        ordered.emplace(place, Task{tasks[i].student, shares[i]});
    }
    tasks.clear();
    for (auto& placed : ordered) tasks.push_back(std::move(placed.second));
}

/// Returns the seconds taken.
double work_through(Session& session, const std::vector<Task>& tasks, std::string_view activity,
                    const std::function<void(Runner&, const Task&)>& perform) {
    const Stopwatch stopwatch;
    std::atomic<std::int64_t> done = 0;
    const auto report = [&](std::int64_t count) {
        session.progress().update({activity, count, "submission",
                                   static_cast<double>(count) / static_cast<double>(tasks.size()),
                                   std::ssize(tasks)});
    };
    if (!tasks.empty()) report(0);
    session.pool().share(tasks.size(), [&](Runner& runner, std::size_t i) {
        perform(runner, tasks[i]);
        report(++done);
    });
    return stopwatch.seconds();
}

std::string without_full_stop(std::string_view message) {
    return std::string(message.ends_with('.') ? message.substr(0, message.size() - 1) : message);
}

}  // namespace

Grading grade(Session& session, const Exam& exam, const std::vector<Submission>& submissions,
              const ResultStore& store, bool regrade) {
    Grading grading;
    grading.students.reserve(submissions.size());
    std::vector<Task> unjudged;
    for (const Submission& submission : submissions) {
        Graded& student =
            grading.students.emplace_back(Graded{&submission, {.obstacle = submission.obstacle}});
        if (!submission.obstacle.empty()) continue;
        if (std::optional<Mark> mark = regrade ? std::nullopt : store.find(submission)) {
            student = {&submission, std::move(*mark), true};
        } else {
            unjudged.push_back({&student});
        }
    }

    Grader grader(exam, session.builder());
    plan_headers(unjudged);
    grading.verdict_seconds =
        work_through(session, unjudged, "Judging", [&](Runner& runner, const Task& task) {
            Graded& student = *task.student;
            try {
                student.mark = grader.mark(runner, *student.submission, task.shared_headers);
            } catch (const std::exception& error) {
                session.stop().throw_if_stopped();
                student.mark.obstacle = without_full_stop(error.what());
                return;  // Not recorded, so that the next run tries again.
            }
            student.mark = store.record(*student.submission, student.mark);
        });

    std::vector<Task> unexplained;
    for (Graded& student : grading.students) {
        if (grader.has_more_to_explain(student.mark)) unexplained.push_back({&student});
    }
    // Time-outs take longest to shrink, so they start first.
    std::stable_partition(unexplained.begin(), unexplained.end(), [](const Task& task) {
        return task.student->mark.verdict == Verdict::TLE;
    });
    grading.feedback_seconds =
        work_through(session, unexplained, "Finding each mistake", [&](Runner&, const Task& task) {
            Graded& student = *task.student;
            try {
                WorkerPool own(session.pool().size() / static_cast<int>(unexplained.size()),
                               session.stop());
                student.mark = grader.explain(own, *student.submission, student.mark);
            } catch (const std::exception& error) {
                session.stop().throw_if_stopped();
                student.mark.obstacle =
                    "its failure could not be studied: " + without_full_stop(error.what());
                return;
            }
            student.mark = store.record(*student.submission, student.mark);
        });
    return grading;
}

}  // namespace cpkit
