#pragma once

#include "checker/grade/exam.hpp"
#include "checker/grade/mark.hpp"
#include "checker/grade/submission.hpp"

namespace cpkit {

inline constexpr std::string_view results_folder_name = "results";

/// The marks given so far, a file each, named by a hash of the submission and the exam. So any
/// number of runs can share the folder, and folders from several machines merge by copying.
class ResultStore {
  public:
    ResultStore(fs::path folder, const Exam& exam);

    /// Nothing if the submission or the exam has changed, or the file is damaged.
    std::optional<Mark> find(const Submission& submission) const;
    /// Returns the mark as `find` will, with stray bytes replaced.
    Mark record(const Submission& submission, const Mark& mark) const;

  private:
    fs::path file_of(const Submission& submission) const;

    fs::path folder_;
    std::string exam_hash_;
    std::size_t test_count_;
    bool needs_every_test_;
};

}  // namespace cpkit
