#include "checker/report/translation.hpp"

namespace cpkit {
namespace {

struct Translation {
    void operator()(std::string& text) const { text = translated(text, locale); }
    void operator()(std::vector<Span>& spans) const {
        for (Span& span : spans) {
            if (span.is_wording) (*this)(span.text);
        }
    }

    void operator()(Heading& heading) const { (*this)(heading.text); }
    void operator()(Paragraph& paragraph) const {
        if (paragraph.is_wording) (*this)(paragraph.text);
    }
    void operator()(Pictures& pictures) const {
        for (Picture& picture : pictures.items) {
            (*this)(picture.title);
            (*this)(picture.caption);
        }
    }
    void operator()(GraphPicture& graph) const { (*this)(graph.title); }
    void operator()(Table& table) const {
        for (std::size_t i = 0; i < std::min(table.header.size(), table.worded_titles); ++i)
            (*this)(table.header[i]);
        for (std::vector<Span>& row : table.rows) (*this)(row);
    }
    void operator()(Listing& listing) const {
        (*this)(listing.title);
        (*this)(listing.lines);
    }
    void operator()(Pointers& pointers) const {
        for (Pointers::Item& item : pointers.items)
            (*this)(item.is_about_label ? item.text : item.label);
    }

    Locale locale;
};

}  // namespace

Document translated(Document document, Locale locale) {
    for (Block& block : document) std::visit(Translation{locale}, block);
    return document;
}

}  // namespace cpkit
