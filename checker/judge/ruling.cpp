#include "checker/judge/ruling.hpp"

#include <csignal>

#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/run/build/traceback.hpp"

namespace cpkit {

bool failed_assertion(const RunResult& run) {
    return run.stop == Stop::none &&
           (uncaught_exception(run) == "AssertionError" ||
            (run.signal == SIGABRT && contains(run.errors, ": Assertion `")));
}

Ruling ruling_of(const RunResult& run, Convention convention) {
    const int status = run.stop == Stop::none && run.signal == 0 ? run.exit_status : -1;
    if (convention == Convention::icpc)
        return status == icpc_accepts   ? Ruling::accepts
               : status == icpc_rejects ? Ruling::rejects
                                        : Ruling::fails;
    if (status == 0) return Ruling::accepts;
    // testlib: a wrong answer, a wrong format, output left over, and output that ends early.
    const bool rejects =
        (status == 1 && !died_of_exception(run)) || status == 2 || status == 4 || status == 8;
    return rejects || failed_assertion(run) ? Ruling::rejects : Ruling::fails;
}

std::string reason_given(const RunResult& run, const fs::path& feedback) {
    std::string said = try_read_file(feedback / "judgemessage.txt").value_or("");
    if (trim(said).empty())
        said = try_read_file(feedback / "teammessage.txt").value_or(run.errors + run.output);
    if (failed_assertion(run)) {
        std::string_view rest = std::string_view(run.errors).substr(run.errors.rfind("Assertion"));
        said = take_line(rest);
        said = said == "AssertionError" ? "an assert failed"
                                        : replace_all(said, "AssertionError: ", "");
    }
    std::string line(
        clip(printable(replace_all(trim(std::string_view(said).substr(0, 1000)), "\n", " ")), 300));
    while (line.ends_with('.')) line.pop_back();
    return line;
}

}  // namespace cpkit
