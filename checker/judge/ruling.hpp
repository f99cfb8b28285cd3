#pragma once

#include "checker/problem/programs.hpp"
#include "checker/run/supervised.hpp"

/// What the end of a checker or an interactor means.
namespace cpkit {

inline constexpr int icpc_accepts = 42;
inline constexpr int icpc_rejects = 43;

enum class Ruling { accepts, rejects, fails };

Ruling ruling_of(const RunResult& run, Convention convention);

/// Whether it ended on a failed assert, in Python, Java, C or C++.
bool failed_assertion(const RunResult& run);

/// Its reason, on one line: from the files of an ICPC `feedback` folder, or else from `run`.
std::string reason_given(const RunResult& run, const fs::path& feedback);

}  // namespace cpkit
