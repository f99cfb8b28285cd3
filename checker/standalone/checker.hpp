// Gives a checker the arguments and exit statuses that a judge expects.
//
//   by default      checker INPUT ANSWER FEEDBACK_DIR/ < OUTPUT   42 accepts, 43 rejects
//   TESTLIB_STYLE   checker INPUT OUTPUT ANSWER                   0 accepts, 1 rejects
//   HUSTOJ_STYLE    checker INPUT ANSWER OUTPUT                   0 accepts, 1 rejects
#pragma once

#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace standalone {

struct Texts {
    std::string input, answer, output;
};

// Those that are not blank, without the spaces round them.
inline std::vector<std::string> filled_lines(const std::string& text) {
    const char* const spaces = " \t\r\v\f";
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        const std::size_t first = line.find_first_not_of(spaces);
        if (first == std::string::npos) continue;
        lines.push_back(line.substr(first, line.find_last_not_of(spaces) + 1 - first));
    }
    return lines;
}

inline std::string whole_stream(std::istream& stream) {
    return {std::istreambuf_iterator<char>(stream), std::istreambuf_iterator<char>()};
}

inline std::string whole_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    return whole_stream(file);
}

// `find_fault` says what is wrong with the output, or gives "". Returns the exit status.
inline int run_checker(int argc, char** argv, std::string (*find_fault)(const Texts&)) {
    try {
        if (argc < 4) throw std::runtime_error("expected three arguments");
#if defined(TESTLIB_STYLE) || defined(HUSTOJ_STYLE)
        Texts texts{whole_file(argv[1]), whole_file(argv[2]), whole_file(argv[3])};
#ifdef TESTLIB_STYLE
        texts.answer.swap(texts.output);
#endif
        const std::string fault = find_fault(texts);
        // Some judges go by these opening words.
        std::cerr << (fault.empty() ? "ok the output is right" : "wrong answer " + fault) << "\n";
        return fault.empty() ? 0 : 1;
#else
        const std::string fault =
            find_fault({whole_file(argv[1]), whole_file(argv[2]), whole_stream(std::cin)});
        if (fault.empty()) return 42;
        std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << fault << "\n";
        return 43;
#endif
    } catch (const std::runtime_error& error) {
        std::cerr << "FAIL " << error.what() << "\n";
        return 3;
    }
}

}  // namespace standalone
