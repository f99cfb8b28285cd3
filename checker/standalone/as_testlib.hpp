#pragma once
// Put before a checker or an interactor, this lets a judge call it as one of testlib's. It needs
// glibc.
//
//   FROM_ICPC_CHECKER      it takes INPUT ANSWER FEEDBACK_DIR/ < OUTPUT; 42 accepts, 43 rejects
//   FROM_ICPC_INTERACTOR   the same, but its standard input is the solution's to write
//   FROM_HUSTOJ            it takes INPUT ANSWER OUTPUT; 0 accepts
//   otherwise              it has testlib's arguments and statuses, and lacks only its words

#include <cstdio>
#include <cstdlib>

namespace as_testlib {

// <unistd.h> would take names, such as link and read, that the program may have for its own.
extern "C" int as_testlib_copy(int) __asm__("dup");
extern "C" int as_testlib_replace(int, int) __asm__("dup2");

// Some judges go by the first words on standard error, so the program's own come after them.
static int real_errors = -1;
static std::FILE* own_errors = nullptr;

static void finish(int status, void* /*unused*/) {
    std::fflush(nullptr);
    as_testlib_replace(real_errors, 2);
#if defined(FROM_ICPC_CHECKER) || defined(FROM_ICPC_INTERACTOR)
    const int verdict = status == 42 ? 0 : status == 43 ? 1 : 3;
#elif defined(FROM_HUSTOJ)
    const int verdict = status == 0 ? 0 : 1;
#else
    const int verdict = status == 2 || status == 4 || status == 8 ? 1 : status;
#endif
    // With 7, the program's own words give its points.
    if (verdict != 7)
        std::fputs(verdict == 0 ? "ok " : verdict == 1 ? "wrong answer " : "FAIL ", stderr);
    if (own_errors != nullptr) {
        char said[1024];
        std::rewind(own_errors);
        std::fwrite(said, 1, std::fread(said, 1, sizeof said, own_errors), stderr);
    }
    std::fflush(stderr);
    std::_Exit(verdict);
}

// glibc gives constructors main's own arguments, so they can be changed before it starts.
__attribute__((constructor(102))) static void start(int count, char** arguments) {
#if defined(FROM_ICPC_CHECKER) || defined(FROM_ICPC_INTERACTOR) || defined(FROM_HUSTOJ)
    if (count < 4) std::_Exit(3);
    char* const output = arguments[2];
    arguments[2] = arguments[3];
    arguments[3] = output;
#endif
#ifdef FROM_ICPC_CHECKER
    if (std::freopen(output, "r", stdin) == nullptr) std::_Exit(3);
#endif
#if defined(FROM_ICPC_CHECKER) || defined(FROM_ICPC_INTERACTOR)
    static char here[] = "./";
    arguments[3] = here;
#endif
    static_cast<void>(count);
    static_cast<void>(arguments);
    real_errors = as_testlib_copy(2);
    own_errors = std::tmpfile();
    if (own_errors != nullptr) as_testlib_replace(fileno(own_errors), 2);
    on_exit(finish, nullptr);
}

}  // namespace as_testlib
