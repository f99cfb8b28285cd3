#pragma once

#include "checker/base/shard.hpp"
#include "checker/grade/grading.hpp"
#include "checker/grade/roster.hpp"

namespace cpkit {

struct GradeRequest {
    std::string folder;  ///< Or a zip.
    fs::path out;
    std::optional<std::string> data;
    std::uint64_t seed = 1;
    Shard shard;
    bool regrade = false;
    Reveal reveal = Reveal::line;
    double reveal_seconds = usual_reveal_seconds;
};

/// All that `grade` does. Its parts refer to each other and to the session, so it stays in place.
struct GradedClass {
    GradedClass(Session& session, const GradeRequest& request);
    GradedClass(const GradedClass&) = delete;

    Roster roster;  ///< With a shard, only its students.
    std::vector<Test> tests;
    Exam exam;
    Grading grading;
};

}  // namespace cpkit
