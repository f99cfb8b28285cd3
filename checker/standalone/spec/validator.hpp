// Holds standard input to a spec, to the byte, and exits as every exported validator does.
#pragma once

#include <sstream>

#include "checker/standalone/spec/reader.hpp"
#include "checker/standalone/validator.hpp"

namespace standalone {

using Form = std::vector<Item>;
using Forms = std::vector<Form>;

struct ExactReader {
    ExactReader(const Rules& rules, const std::string& text)
        : stream(text), reader(rules, [this](std::string& line, int& number) {
              for (++number; std::getline(stream, line); ++number) {
                  if (line.find_first_not_of(' ') != std::string::npos) return true;
              }
              return false;
          }) {}

    void line(const Forms& forms, Id choice) {
        reader.line(forms, choice);
        for (const std::string& word : reader.words)
            clean += (&word == reader.words.data() ? "" : " ") + word;
        clean += '\n';
    }

    std::istringstream stream;
    Reader reader;
    std::string clean;
};

// Returns the exit status.
inline int run_spec_validator(const Rules& rules, void (*walk)(ExactReader&)) {
    return report_validity([&] {
        const std::string text{std::istreambuf_iterator<char>(std::cin), {}};
        ExactReader in(rules, text);
        try {
            walk(in);
            in.reader.finish();
        } catch (const Refusal& refusal) {
            throw std::runtime_error("line " + std::to_string(refusal.where.line) + ", column " +
                                     std::to_string(refusal.where.column) + ": " + refusal.what());
        }
        if (in.clean == text) return;
        const auto differs =
            std::mismatch(text.begin(), text.end(), in.clean.begin(), in.clean.end()).first;
        throw std::runtime_error("line " +
                                 std::to_string(std::count(text.begin(), differs, '\n') + 1) +
                                 ": a space or a line feed is missing or spare");
    });
}

}  // namespace standalone
