#pragma once

#include "checker/judge/examiner.hpp"
#include "checker/run/crew.hpp"

namespace cpkit {

/// Puts many small cases to a program. They are packed where that is seen not to change its
/// answers.
class Interview final : public Subject {
  public:
    Interview(Crew& crew, const Examiner& examiner);

    std::vector<Response> ask(const std::vector<std::string>& cases) override;
    const StopToken& stop() const override { return examiner_.stop(); }

  private:
    std::vector<Response> ask_alone(const std::vector<std::string>& cases);
    /// Empty unless every run gave one answer for each of its cases.
    std::vector<Response> ask_packed(const std::vector<std::string>& cases);
    bool same_when_alone(const std::vector<Response>& responses);

    Crew& crew_;
    Examiner examiner_;
};

}  // namespace cpkit
