#pragma once

#include <deque>

#include "checker/package/programs/jury_program.hpp"
#include "checker/problem/problem.hpp"

namespace cpkit {

/// An outside problem's validators and checkers, each called by its convention. Where one of them
/// breaks down, a method throws JuryError.
class ExternalCheckers {
  public:
    ExternalCheckers(const Builder& builder, const Manifest& manifest);

    struct Opinion {
        std::string objection;  ///< Empty if the input is valid.
        std::vector<Extent> extents{};
    };
    Opinion validate(std::string_view input) const;
    Assessment assess(std::string_view input, std::string_view answer,
                      std::string_view output) const;
    const TestFlags& flags_for(std::string_view input) const;

    const std::deque<JuryProgram>& validators() const { return validators_; }
    const std::deque<JuryProgram>& checkers() const { return checkers_; }

  private:
    Assessment assess_bytes(std::string_view input, std::string_view answer,
                            std::string_view output) const;
    Assessment ask(const JuryProgram& checker, std::string_view input, std::string_view answer,
                   std::string_view output) const;
    [[noreturn]] void blame(const JuryProgram& program, const RunResult& run,
                            std::string_view input) const;

    const Builder& builder_;
    const Manifest& manifest_;
    Convention convention_;
    std::deque<JuryProgram> validators_;
    std::deque<JuryProgram> checkers_;
    TestFlags usual_flags_;
    std::map<std::string, TestFlags> flags_by_input_;  ///< By hash.
};

}  // namespace cpkit
