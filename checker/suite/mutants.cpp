#include "checker/suite/mutants.hpp"

#include "checker/source/live_code.hpp"
#include "checker/source/outline/values.hpp"
#include "checker/stress/guided/observer.hpp"

namespace cpkit {

Mutants::Mutants(Session& session, std::size_t most) {
    constexpr std::size_t largest_server = 45'000;
    const std::optional<Program> source = reference_source_of(session);
    if (!source || source->language.serve_edits.empty() || source->talk.interactor) return;
    const BuildOptions options = options_for_reference(session);
    reference_ = session.builder().compile(session.pool().lead(), *source, options);
    if (reference_.compile_error) return;
    const Inquiry& inquiry = inquiry_.emplace(
        Inquiry{session.pool(),
                judge_.emplace(
                    Judge(session.problem(), reference_, session.limits()).until(session.stop())),
                session.builder(), options, session.progress()});
    const code::Outline& outline = outline_.emplace(reference_.source, reference_.language.syntax);
    choose_edits(most);

    session.pool().share(servers_.size(), [&](Runner& runner, std::size_t own) {
        std::optional<SwitchedSource> switched = switched_source(inquiry, outline);
        for (std::size_t i = own;
             switched && i < edits_.size() && switched->size() < largest_server;
             i += servers_.size())
            switched->add(i, edits_[i]);
        servers_.at(own).emplace(inquiry, runner, outline, edits_, std::move(switched));
    });
    for (std::size_t own = 0; own < servers_.size(); ++own) {
        const std::optional<EditServer>& server = servers_.at(own);
        for (std::size_t i = own; server && i < edits_.size(); i += servers_.size()) {
            if (server->holds(i)) held_.push_back({i, &*server});
        }
    }
}

void Mutants::choose_edits(std::size_t most) {
    const code::Outline& outline = outline_.value();
    const std::vector<bool> live = outline.syntax == Syntax::c
                                       ? live_tokens(outline.tokens)
                                       : std::vector<bool>(outline.tokens.size(), true);
    const auto matters = [&](std::size_t index) {
        if (index == code::none) return outline.syntax != Syntax::c;
        const code::Statement& statement = outline.statements[index];
        return statement.head.first < live.size() && live[statement.head.first] &&
               !is_boilerplate(outline, statement) && !is_borrowed(outline, index);
    };
    edits_ = edits_of(outline, {.is_cpp = reference_.language.id == "cpp", .may_lack_room = false},
                      matters);
    // A change that makes more work is caught, if at all, by the large tests.
    std::erase_if(edits_, [](const Edit& edit) {
        return edit.adds_work || edit.subject == &subjects::narrow_type;
    });
    std::ranges::stable_sort(edits_, std::greater(), [](const Edit& edit) {
        return edit.weight + (edit.plain_change.empty() ? 0 : 1);
    });
    edits_.resize(std::min(edits_.size(), most));
}

std::optional<std::int64_t> Mutants::steps_on(Runner& runner, const Example& example) const {
    constexpr std::int64_t most_steps = 3'000'000;
    if (held_.empty()) return std::nullopt;
    const bool counts_steps = reference_.language.syntax == Syntax::c;
    const QuickRun run = held_.front().server->run(
        runner, code::none, example.input, {1, Watch::nothing, counts_steps ? most_steps : 0});
    return is_right(judge_.value().problem(), example, run) ? std::optional(run.steps)
                                                            : std::nullopt;
}

bool Mutants::fails(Runner& runner, std::size_t mutant, const Example& example,
                    std::int64_t steps) const {
    const auto [edit, server] = held_[mutant];
    const RunOrder order = steps > 0 ? RunOrder{0.1 + 1e-6 * static_cast<double>(steps),
                                                Watch::nothing, 20'000 + 20 * steps}
                                     : RunOrder{0.04};
    return !is_right(judge_.value().problem(), example,
                     server->run(runner, edit, example.input, order));
}

Mutants::Description Mutants::describe(std::size_t mutant) const {
    const Edit& edit = edits_[held_[mutant].edit];
    return {edit.line, edit.plain_change};
}

}  // namespace cpkit
