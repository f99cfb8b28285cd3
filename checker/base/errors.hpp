#pragma once

#include <stdexcept>

namespace cpkit {

/// The call, or a file that it names, cannot be used. The message gives place, cause and remedy.
class UsageError : public std::runtime_error {
  public:
    using std::runtime_error::runtime_error;
};

/// The kit, a generator, a reference or a checker failed. Never the examined program's fault.
class KitError : public std::runtime_error {
  public:
    using std::runtime_error::runtime_error;
};

}  // namespace cpkit
