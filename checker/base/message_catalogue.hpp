#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>
#include "checker/base/files.hpp"

namespace cpkit {

/// English messages with their Chinese, as docs/reference/wording.md describes them. A message is
/// looked up when it is shown, not when it is made, so stored results and what a validator printed
/// can be read in either language, and one page can hold both.
class MessageCatalogue {
  public:
    /// Throws UsageError if `chinese` names a part that `english` lacks.
    void add(const std::string& english, const std::string& chinese);
    /// A YAML map from English to Chinese.
    void add_file(const fs::path& file);

    /// What has no entry stays as it is.
    std::string translate(std::string_view english) const;

    /// What a message has in place of a template's braces.
    struct Slot {
        std::size_t part = 0;  ///< The number that the Chinese calls it by.
        bool is_number = false;
        bool is_wording = false;  ///< The kit's own words, to be translated in turn.
    };
    /// The English is texts[0], a slot, texts[1], and so on.
    struct Template {
        std::vector<std::string> texts{""};
        std::vector<Slot> slots{};
        std::string chinese{};
    };

  private:
    class Search;

    std::map<std::string, std::string, std::less<>> whole_;
    std::vector<Template> templates_;
};

}  // namespace cpkit
