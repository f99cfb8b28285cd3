#pragma once

#include "checker/run/build/program.hpp"

namespace cpkit {

/// Reading what Python, Java and the sanitizers print as a program dies.

struct SourceLine {
    int number = 0;
    std::string code;
};

/// The lines of the program's own file in the stack that `errors` shows, innermost first.
std::vector<SourceLine> own_frames(const Program& program, std::string_view errors);

/// Whether a Python or Java program died of an exception, which gives the same status as "wrong".
bool died_of_exception(const RunResult& run);
/// Its class, such as "EOFError"; empty if there was none.
std::string uncaught_exception(const RunResult& run);

}  // namespace cpkit
