#pragma once

#include <deque>

#include "checker/package/programs/jury_program.hpp"
#include "checker/problem/problem.hpp"

namespace cpkit {

/// Diagnosis for an outside problem: its own wrong solutions are the models of its mistakes.
class KnownMistakes final : public Teaching {
  public:
    KnownMistakes(const Problem& problem, const Builder& builder);

    bool empty() const { return examples_.empty(); }

    Document lesson(std::string_view /*one_case*/) const override { return {}; }
    std::optional<Finding> recognise(Subject& subject, const Response& failure) const override;

  private:
    struct Example {
        Example(const KnownSolution& known, const Builder& builder, double seconds)
            : solution(known), program(builder, {"solution", known.file, seconds}) {}
        bool gives(const Response& response) const;

        const KnownSolution& solution;
        JuryProgram program;
    };

    std::vector<std::string> probes(const StopToken& stop) const;

    const Problem& problem_;
    std::deque<Example> examples_;
};

}  // namespace cpkit
