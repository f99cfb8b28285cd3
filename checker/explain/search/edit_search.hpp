#pragma once

#include <deque>

#include "checker/explain/search/aim.hpp"
#include "checker/explain/search/fix_check.hpp"

namespace cpkit {

/// What an edit did on the examples that it was tried on. Hopeless ones are tried on few.
struct Trial {
    int failing = 0;
    int fixed = 0;
    int passing = 0;
    int broken = 0;
    /// How much nearer to the answer the first wrong output came, from -1 to 1.
    double nearer = 0;
    bool passes_all = false;
    bool failed_check = false;   ///< It passed every example, but not the search that followed.
    bool was_undecided = false;  ///< That search had no way to tell.
    Message objection{};         ///< Why not, where that was not a wrong answer.
    const Observed* first_miss = nullptr;

    bool was_run() const { return failing + passing > 0; }
    /// From 0 to 1: it mends much and breaks little.
    double merit() const;
};

/// What is known before any edit is tried.
struct Leads {
    std::set<int> clues{};
    std::set<int> story{};  ///< The lines that made the wrong output.
    std::vector<Example> failures{};
    /// Hears of each changed source that is about to be checked.
    std::function<void(const std::string&)> on_likely_fix{};
};

/// Tries the edits of one source on examples, the likeliest edits first.
class EditSearch {
  public:
    /// An edit that needs a build of its own costs as much as hundreds of the others, so they all
    /// get only `seconds_alone`, unless every edit does.
    EditSearch(const Inquiry& inquiry, std::vector<Example> examples, const Leads& leads,
               const StopToken& deadline, double seconds_alone);

    const code::Outline& outline() const { return outline_; }
    const Baseline& baseline() const { return baseline_; }
    const Leads& leads() const { return leads_; }
    const std::vector<Edit>& edits() const { return edits_; }
    const std::vector<Trial>& trials() const { return trials_; }
    std::size_t edits_tried() const { return tried_; }
    /// The one or two edits that an edit is made of.
    std::vector<std::size_t> parts_of(std::size_t edit) const;

    /// The weight of the likeliest edit that has yet to be tried; 0 if there is none.
    double next_weight() const;
    /// Whether going on takes a compilation.
    bool needs_build() const { return ready_.empty(); }
    /// Tries the next edits, down to about a third of their weight.
    void try_more(const StopToken& deadline, const std::function<void()>& on_each);
    /// Goes on to two edits at once: one that has shown promise with any other, and two of the
    /// likeliest, which may need each other.
    void add_pairs();

    /// The likeliest edit that passes every example, on that line if one is given; code::none if
    /// there is none.
    std::size_t best(int line = 0) const;
    /// For an edit that passed every example and then failed. The others that passed must now pass
    /// the input that it failed, where that is known.
    void refute(std::size_t edit, const FixCheck& check);

  private:
    /// An edit this likely gets its own build before the rare ones get a server.
    static constexpr double urgent_weight = 0.15;
    /// How much likelier an edit is on a line that a clue names.
    static constexpr double favour = 3;

    using Run = std::function<QuickRun(const Observed& on, RunOrder order)>;

    /// It is among the edits, but mends nothing.
    struct Probe {
        Site site;
        Length length = Length::short_ones;  ///< Of its next turn.
    };
    /// Of an edit that a probe runs.
    struct Steered {
        std::size_t probe;
        Steering steering;
    };

    using Queue = std::vector<std::size_t>;  ///< Of edits, by falling weight.

    std::size_t add(Edit edit, Queue& queue);
    void sort(Queue& queue) const;
    bool may_build_alone() const;
    std::vector<std::size_t> promising_edits(bool may_break) const;
    void add_pair(std::size_t first, std::size_t second, double weight);
    std::size_t fill(std::optional<SwitchedSource>& switched, std::size_t from,
                     std::size_t size) const;
    void build_servers();
    /// Empty if the edit does not compile.
    Run runner_for(Runner& runner, std::size_t edit);
    void try_edit(Runner& runner, std::size_t edit, const StopToken& deadline);
    std::vector<AimedEdit> run_probe(Runner& runner, std::size_t probe, const StopToken& deadline);
    void take_aimed(std::size_t probe, std::vector<AimedEdit>& aimed);
    void try_each(const Queue& round, const StopToken& deadline,
                  const std::function<void()>& on_each);

    const Inquiry& inquiry_;
    code::Outline outline_;
    Leads leads_;
    Baseline baseline_;
    EditHints hints_;
    std::vector<Edit> edits_;
    std::vector<Trial> trials_;
    std::map<std::size_t, Probe> probes_;
    std::map<std::size_t, Steered> steered_;
    std::map<std::size_t, std::pair<std::size_t, std::size_t>> pairs_;
    std::deque<std::optional<EditServer>> servers_;
    std::map<std::size_t, EditServer*> server_of_;
    Queue waiting_;  ///< For a server.
    Queue ready_;
    Queue alone_;  ///< No server takes them.
    double seconds_alone_;
    std::atomic<std::size_t> tried_ = 0;
    std::deque<Observed> counterexamples_;
};

}  // namespace cpkit
