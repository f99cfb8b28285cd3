#include "checker/package/read/xml_file.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <fstream>
#include "checker/base/errors.hpp"
#include "checker/base/pattern.hpp"
#include "checker/base/unicode.hpp"

namespace cpkit {

bool has_xml_root(const fs::path& file, const std::string& root) {
    static const Pattern element(R"(<([A-Za-z]+)[\s>/])");
    std::string start(4096, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    const std::optional<Pattern::Match> first = element.find(decode_text(start).text);
    return first && (*first)[1] == root;
}

pugi::xml_document load_xml(const fs::path& file) {
    const std::string text = read_text(file);
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single,
        pugi::encoding_utf8);
    if (!result)
        throw UsageError(
            fmt::format("{}: line {}: not valid XML ({}).", file.string(),
                        std::count(text.begin(),
                                   text.begin() + std::min(result.offset, std::ssize(text)), '\n') +
                            1,
                        result.description()));
    return document;
}

}  // namespace cpkit
