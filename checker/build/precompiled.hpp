#pragma once

#include "checker/build/program.hpp"
#include "checker/build/toolchain.hpp"

namespace cpkit {

/// A folder that holds the language's slow header, precompiled under its usual standard. Null if
/// the source does not name that header or it cannot be built.
///
/// The folder is only searched. The compiler takes the header from it where the source includes it
/// and all else is equal, and otherwise passes on to the real one, so no source changes its
/// meaning.
std::shared_ptr<CacheEntry> precompiled_header(const Program& program, const Tool& tool,
                                               const CompileCache& cache, Runner& runner);

}  // namespace cpkit
