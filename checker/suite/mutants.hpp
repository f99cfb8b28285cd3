#pragma once

#include <array>

#include "checker/explain/search/edit_server.hpp"
#include "checker/judge/session.hpp"

namespace cpkit {

/// Many small changes to the reference, which stand for the mistakes that students will make. They
/// run in edit servers, so one that leaves an array counts as failing.
class Mutants {
  public:
    /// There are none if the reference has no source, or its language no edit server. Of the
    /// likeliest changes, it takes at most `most`.
    Mutants(Session& session, std::size_t most);

    std::size_t size() const { return held_.size(); }
    /// The steps that the reference itself takes; nothing unless it is right there, and quick.
    std::optional<std::int64_t> steps_on(Runner& runner, const Example& example) const;
    bool fails(Runner& runner, std::size_t mutant, const Example& example,
               std::int64_t steps) const;

    struct Description {
        int line;
        Message change;  ///< Empty unless it is a plain one, such as "< to <=".
    };
    Description describe(std::size_t mutant) const;

  private:
    struct Held {
        std::size_t edit;
        const EditServer* server;
    };

    void choose_edits(std::size_t most);

    Program reference_;
    std::optional<Judge> judge_;
    std::optional<Inquiry> inquiry_;
    std::optional<code::Outline> outline_;
    std::vector<Edit> edits_;
    std::array<std::optional<EditServer>, 2> servers_;
    std::vector<Held> held_;  ///< Those of one server together.
};

}  // namespace cpkit
