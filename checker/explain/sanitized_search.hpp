#pragma once

#include "checker/explain/pipeline.hpp"

namespace cpkit {

/// Searches for what passes only by luck, where `found` has no sure failure, and makes that its
/// failure. With Sanitizing::fully, it also runs a failure that is there to find its line.
void ask_the_sanitizers(Session& session, Sanitizing sanitizing, Investigation& found);

}  // namespace cpkit
