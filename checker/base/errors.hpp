#pragma once

#include <stdexcept>
#include <string>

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

/// An outside problem's generator, reference, validator or checker failed.
class HelperError : public KitError {
  public:
    explicit HelperError(const std::string& message, std::string given = "")
        : KitError(message), input(std::move(given)) {}
    std::string input;  ///< The one concerned, if any.
};

/// A generator printed what the validator refuses.
class InvalidGenerated : public HelperError {
  public:
    using HelperError::HelperError;
};

}  // namespace cpkit
