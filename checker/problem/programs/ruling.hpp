#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "checker/problem/manifest.hpp"
#include "checker/run/build/cache.hpp"
#include "checker/run/supervised.hpp"

namespace cpkit {

inline constexpr int icpc_accepts = 42;
inline constexpr int icpc_rejects = 43;

/// A testlib checker's flags start so where they tell it the test's group. It gets no others.
inline constexpr const char* testset_flag = "--testset";
bool names_group(const std::vector<std::string>& flags);
bool tells_groups(const Manifest& manifest);

/// What the end of a checker or an interactor means.
struct Ruling {
    enum class Kind { accepts, rejects, fails };
    Kind kind;
    std::optional<Credit> credit{};
    Message reason{};  ///< On one line. For a failure, only if its score could not be read.
};

/// The files that one run of a checker or an interactor is given, and those that it leaves.
class Desk {
  public:
    Desk(std::shared_ptr<CacheEntry> folder, Convention convention, PointsScale scale,
         std::string_view input, std::string_view answer);

    /// An ICPC checker takes the output on standard input as well.
    std::vector<std::string> checker_arguments(std::string_view output) const;
    std::vector<std::string> interactor_arguments() const;
    /// What a testlib interactor wrote down for the checker.
    std::string written_output() const;

    Ruling ruling_of(const RunResult& run) const;

  private:
    fs::path file(const char* name) const { return folder_->folder / name; }
    Ruling icpc_ruling(int status) const;
    Ruling testlib_ruling(const RunResult& run, int status) const;
    Ruling hydro_ruling(const RunResult& run, int status) const;
    Message reason_given(const RunResult& run) const;

    Convention convention_;
    PointsScale scale_;
    std::shared_ptr<CacheEntry> folder_;
};

/// Whether it ended on a failed assert, in Python, Java, C or C++.
bool failed_assertion(const RunResult& run);

}  // namespace cpkit
