#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cpkit {

/// Hears how long work is going, and what the user should know on the way. Calls may come from any
/// thread, and very often.
class Progress {
  public:
    struct Status {
        std::string_view activity;  ///< Such as "Searching".
        std::int64_t done = 0;
        std::string_view unit{};  ///< What `done` counts, in the singular.
        double fraction = 0;      ///< Of the activity; 0 if that is unknown.
        std::int64_t total = 0;   ///< Of `done`, where it is worth showing.
        /// The fraction is of a time that the work may well not need, so it foretells no end.
        bool is_of_a_budget = false;
    };

    virtual ~Progress() = default;
    virtual void update(const Status& /*status*/) {}
    virtual void note(std::string_view /*text*/) {}
    virtual void warning(std::string_view /*text*/) {}

    void notes(const std::vector<std::string>& texts) {
        for (const std::string& text : texts) note(text);
    }
};

}  // namespace cpkit
