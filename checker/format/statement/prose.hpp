#pragma once

#include "checker/format/statement/sections.hpp"

namespace cpkit::statement {

/// The layout of an input that is told in sentences, as spec clauses with the statement's own
/// names. It fits every sample. Nothing if none does.
std::optional<std::string> prose_layout(const Sections& sections);

/// Every sentence or formula that constrains the input, whether it stands under its own heading or
/// in the input section. Chinese wording is put into English where it is known.
struct Condition {
    std::string text;
    std::string as_written;
};
std::vector<Condition> conditions_in(const Sections& sections);

}  // namespace cpkit::statement
