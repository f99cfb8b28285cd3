#pragma once

#include <map>
#include <span>

#include "checker/source/edits/edit.hpp"

namespace cpkit {

/// A C, C++ or Java source that holds many edits at once, so that one compilation serves them all.
/// Each statement, condition and first value is a slot, which tells the edit server that it has
/// been reached, and then runs in the form that was chosen for it. In C and C++, so is each body in
/// braces, for an edit that fits no smaller slot. The outline must outlive it.
class SwitchedSource {
  public:
    /// Each slot that an edit changes, with the number of its form.
    using Choices = std::vector<std::pair<std::size_t, std::size_t>>;

    /// C++ can work out a constant or a global as the program starts, which C cannot.
    explicit SwitchedSource(const code::Outline& outline, bool is_cpp = false);

    /// Takes the edit under that number, if it falls in slots. Edits share their forms.
    bool add(std::size_t number, const Edit& edit);
    /// Takes two that it has as one, with no new text, if they share no slot.
    bool join(std::size_t number, std::size_t first, std::size_t second);
    /// Nothing if it does not hold the edit.
    std::optional<Choices> choices_for(std::size_t number) const;
    /// Whether the edit was lost through a form of its own, and not with a whole slot.
    bool is_at_fault(std::size_t number) const;
    /// Of all its forms, which is what a compilation's time goes by.
    std::size_t size() const { return size_; }
    int line_of(std::size_t slot) const { return slot < slots_.size() ? slots_[slot].line : 0; }

    std::string text();
    /// Gives up the form or the slot on that line of the last text. False if it is neither's.
    bool give_up_line(std::size_t line);
    /// For errors that are on neither's line. False once there is nothing more to give up.
    bool give_up_more();

  private:
    struct Form {
        std::string text;
        bool is_sound = true;
    };
    struct Slot {
        std::size_t offset;
        std::size_t length;  ///< 0 for the gap where a new statement goes.
        code::Part::Role role;
        std::string type;
        int line;
        bool is_body = false;
        bool is_sound = true;
        std::vector<Form> forms{};
        std::map<std::string, std::size_t> numbers{};  ///< Of the forms.
    };
    struct Owner {
        std::size_t slot = code::none;
        std::size_t form = code::none;
    };

    void add_slots(const code::Statement& statement, bool with_constants);
    std::size_t slot_for(Splice& splice, int line);
    std::size_t body_for(const std::vector<Splice>& splices) const;
    void write(std::string_view piece, Owner owner);
    void write_choice(std::size_t index, std::span<const std::size_t> forms,
                      const std::string& before, const std::string& after);
    void write_slot(std::size_t index);

    const code::Outline& outline_;
    std::string source_;  ///< With spaces for comments, so that a slot can go on one line.
    std::vector<Slot> slots_;
    std::map<std::size_t, Choices> choices_;
    std::size_t size_ = 0;
    int times_given_up_ = 0;
    // Of the last text.
    std::string text_;
    std::vector<Owner> owners_;
};

}  // namespace cpkit
