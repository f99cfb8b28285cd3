#pragma once

#include <string>
#include <string_view>
#include <vector>

/// CommonMark with tables. HTML in it is read as text.
namespace cpkit {

std::string render_markdown(std::string_view markdown);

/// The text of the heading on the first line.
std::string markdown_title(std::string_view markdown);

struct CodeBlock {
    std::string info;  ///< What follows the opening fence.
    std::string text;
    // Of the text, without the fences, counted from 1.
    int first_line = 0;
    int last_line = 0;
};

/// Those that are not empty.
std::vector<CodeBlock> code_blocks(std::string_view markdown);

}  // namespace cpkit
