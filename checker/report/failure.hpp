#pragma once

#include <optional>
#include <string>

#include "checker/judge/examiner.hpp"
#include "checker/judge/sanitizer.hpp"

/// The parts of a report that show one failure, whichever command found it.
namespace cpkit {

/// "Wrong answer (WA): mine.cpp on rescue".
Heading verdict_heading(Verdict verdict, const std::string& subject);

Document compile_error_report(const Program& program);

/// The input, the answer and the output, a picture, what happened, and hints.
Document trial_report(const Examiner& examiner, const Trial& trial);

/// What a run adds to its verdict: the end of standard error, and hints.
Document aftermath_report(const Examiner& examiner, const Trial& trial);

Document sanitizer_report(const Program& program, const std::optional<SanitizerFinding>& finding);

/// Says so if the program's language gets more time than the limit.
Document allowance_report(const Examiner& examiner);

std::string summarise_input(const Problem& problem, const std::string& input);

/// With a capital letter and a full stop.
std::string as_sentence(std::string text);

}  // namespace cpkit
