#include "checker/base/wording.hpp"

#include <algorithm>
#include <mutex>
#include "checker/base/message_catalogue.hpp"
#include "checker/base/places.hpp"

namespace cpkit {
namespace {

constexpr std::string_view wording_file = "wording.zh.yaml";

struct ChineseWording {
    std::mutex lock;
    MessageCatalogue catalogue;
    std::vector<fs::path> folders{data_folder(), data_folder() / "problems" / "common"};
    std::size_t folders_read = 0;
};

ChineseWording& chinese_wording() {
    static ChineseWording wording;
    return wording;
}

}  // namespace

std::optional<Locale> parse_locale(std::string_view code) {
    for (const Locale locale : {Locale::english, Locale::chinese}) {
        if (code == code_of(locale)) return locale;
    }
    return std::nullopt;
}

std::string_view code_of(Locale locale) { return locale == Locale::chinese ? "zh" : "en"; }

void add_wording_of(const fs::path& folder) {
    ChineseWording& wording = chinese_wording();
    const std::lock_guard guard(wording.lock);
    if (std::ranges::count(wording.folders, folder) == 0) wording.folders.push_back(folder);
}

std::string translated(std::string_view english, Locale locale) {
    if (locale == Locale::english) return std::string(english);
    ChineseWording& wording = chinese_wording();
    const std::lock_guard guard(wording.lock);
    // A file that fails is not tried again, so its own error can be translated.
    while (wording.folders_read < wording.folders.size()) {
        const fs::path file = wording.folders[wording.folders_read++] / wording_file;
        if (fs::exists(file)) wording.catalogue.add_file(file);
    }
    return wording.catalogue.translate(english);
}

}  // namespace cpkit
