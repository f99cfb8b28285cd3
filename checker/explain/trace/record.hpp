#pragma once

#include "checker/explain/inquiry.hpp"
#include "checker/explain/trace/trace.hpp"

namespace cpkit::trace {

/// Whether its language has a recorder on this machine, and it has no interactor.
bool can_trace(const Program& program);

/// Makes the build that `record` will need for the inquiry's program, with that source.
void build_to_record(const Inquiry& inquiry, std::string source);

/// Runs `program` on the input of `plain`, which is how it ran untraced. It may be a changed form
/// of the inquiry's, and is built and confined as that is. Throws UsageError if it cannot be
/// traced.
///
///  - A variable leaves scope at the start of the step after its last, so that step shows it.
///  - A reference or a pointer has the value of what it leads to, and the two change together.
///  - What a lambda or a closure shares is a variable of the call that owns it.
///  - A C++ method has its object's members as variables, and a static local is a global.
///  - A variable of a type that cannot be shown, such as an iterator or a function, is left out.
Trace record(const Inquiry& inquiry, const Program& program, const TestRun& plain);

}  // namespace cpkit::trace
