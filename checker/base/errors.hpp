#pragma once

#include <stdexcept>
#include <string>

namespace cpkit {

/// The call, or a file that it names, cannot be used. The message gives place, cause and remedy.
class UsageError : public std::runtime_error {
  public:
    using std::runtime_error::runtime_error;
};

/// A file or zip cannot be read. The cause is kept apart, for callers that name the place
/// themselves.
class UnreadableFile : public UsageError {
  public:
    UnreadableFile(const std::string& what, std::string why)
        : UsageError("cannot read " + what + ": " + why + "."), cause(std::move(why)) {}
    std::string cause;
};

/// The kit, a generator, a reference or a checker failed. Never the examined program's fault.
class KitError : public std::runtime_error {
  public:
    using std::runtime_error::runtime_error;
};

/// An outside problem's generator, reference, validator or checker failed.
class JuryError : public KitError {
  public:
    explicit JuryError(const std::string& message, std::string given = "")
        : KitError(message), input(std::move(given)) {}
    std::string input;  ///< The one concerned, if any.
};

/// An input made from a spec can decide nothing, so a search passes over it.
class SkippedInput : public JuryError {
  public:
    enum class Why { invalid, refused, too_slow, several_answers, rounding, close_call };
    SkippedInput(Why reason, const std::string& message, std::string given)
        : JuryError(message, std::move(given)), why(reason) {}
    Why why;
};

/// A generator printed what the validator refuses.
class InvalidGenerated : public JuryError {
  public:
    using JuryError::JuryError;
};

}  // namespace cpkit
