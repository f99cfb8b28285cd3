#pragma once

#include "checker/run/protocol.hpp"

namespace cpkit::supervisor {

/// The files in the scratch folder that take the place of a program's standard streams. The kit
/// still gives the input, and takes the output, as descriptors 0 and 1.
struct ProgramFiles {
    const char* input = "";
    const char* output = "";
    protocol::FileUse use = protocol::FileUse::only;

    // These two give false, with errno set, on failure.
    bool lay_out(const char* folder) const;
    /// In the child, before exec.
    bool cut_off_streams() const;

    void collect(const char* folder) const;
};

}  // namespace cpkit::supervisor
