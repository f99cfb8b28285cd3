# How cpkit builds and runs each language. docs/reference/languages.md explains the keys, and
# how to add a language of your own.

cpp:
  name: C++
  extensions: [.cpp, .cc, .cxx, .c++, .cp, .C]
  looks_like: ["using namespace std", "std::", "#include"]
  reads_input: &c_input [cin, scanf, getc, gets, read, stdin, fstream]
  tool: g++
  install: sudo apt install g++
  source: main.cpp
  # A plain char is signed on the judges, and unsigned on Arm.
  # Only the linker hears of -o, so that each source gets a list of headers of its own.
  compile: ["{tool}", -O2, -DONLINE_JUDGE, -fsigned-char, "-std={std}", -fmax-errors=20, -MD,
            -iquote, "{folder}", "{source}", "-Wl,-o,program,--dependency-file=linked.d", -lm, "{flags}"]
  # gnu++11 is the last to have gets.
  standards: [gnu++17, gnu++14, gnu++11, gnu++98, gnu++20, gnu++23]
  sanitize: &sanitizers [-g1, -O1, "-fsanitize=address,undefined", -fno-sanitize-recover=all,
                         -fno-omit-frame-pointer, -D_GLIBCXX_ASSERTIONS, -no-pie]
  # With the sanitizers.
  warning_flags: &gcc_warning_flags [-Wall, -Wempty-body]
  # With them too, and in a server, for a program of one source. The functions that it never calls,
  # of a library or a template, would take most of such a build.
  lone_flags: [-fwhole-program]
  # Most of a short program's build goes on this. A smaller header or less optimisation would be
  # quicker still, but could change a verdict. It is never added to a source: <map> alone breaks a
  # program with a global called map.
  slow_header: bits/stdc++.h
  # The first is nearly all of the cost, so it is precompiled for any source that opens with it.
  opening_headers: [iostream, algorithm, array, deque, functional, iomanip, list, map, queue, set,
                    sstream, stack, string, tuple, unordered_map, unordered_set, vector]
  precompile: ["{tool}", -O2, -DONLINE_JUDGE, -fsigned-char, "-std={std}", -MD, -x, c++-header, "{source}",
               -MF, headers.d, -o, "{header}.gch", "{flags}"]
  # The header alone would set off the compiler's garbage collector, which then walks all of it.
  precompiled_flags: [-isystem, "{build}", -fpch-deps, -pipe, -fno-use-linker-plugin,
                      --param=ggc-min-heapsize=524288]
  run: ["{build}/program"]
  reads: []
  serve_flags: &native_server [-static, "{data}/native-server.o"]
  serve: ["{build}/program"]
  # Every error is wanted, and nothing else. A run that leaves an array stops, so that small inputs
  # show what a judge's build gets away with.
  edit_flags: &native_edits [-O0, -w, -fmax-errors=0, -static, -D_GLIBCXX_ASSERTIONS,
                             "-fsanitize=bounds,shift-exponent", -fsanitize-undefined-trap-on-error,
                             -fno-diagnostics-show-caret, "{data}/native-server.o", "{data}/native-edits.o"]
  serve_edits: &native_edit_server ["{build}/program", MODE, TIME, EDIT]
  # The hooks count the bytes that the library moves, too.
  coverage_flags: &native_coverage [-static, "-fsanitize-coverage=trace-pc,trace-cmp",
                                    "-Wl,--wrap=memmove,--wrap=memcpy,--wrap=memset", "{data}/native-server.o",
                                    "{data}/native-edits.o", "{data}/native-coverage.o"]
  serve_coverage: *native_edit_server
  # Each variable stays in a place of its own in its frame, and a hook may push and call anywhere.
  trace_flags: &native_trace [-O0, -g, -w, -Dregister=, -fno-lto, -fno-pie, -fstack-reuse=none, -mno-red-zone,
                              -fno-omit-frame-pointer, -fno-stack-protector, -fno-stack-clash-protection]
  trace_link_flags: &native_recorder [-no-pie, -g0, "{data}/native-trace.o"]
  trace: ["{build}/program"]
  helper_flags: &native_helper [-I, "{folder}"]
  out_of_memory: "instance of 'std::bad_alloc'"
  hello: |
    #include <iostream>
    int main() { int n; std::cin >> n; std::cout << 2 * n << "\n"; }
  compile_hints: &gcc_hints
    "is defined in header": "The compiler names a missing header. Add that #include line at the top."
    "error: reference to '": >-
      One of your names is also a name in the standard library, and "using namespace std" mixes
      them up. Rename yours.
    "call of overloaded": Several functions of that name fit these values equally well. Cast a value to the type that you mean.
    "redeclared as different kind": >-
      That name already means something else, in your code or in a header. Rename yours.
    "No such file or directory": >-
      The compiler cannot find that header. Check its spelling. If it is yours or a library's, name
      its folder with --flags "-I FOLDER".
    "error: conio.h": &windows_header >-
      A Linux judge does not have that header. Remove the #include, and any call that needs
      it, such as conio.h's getch().
    "error: windows.h": *windows_header
    "error: Windows.h": *windows_header
    "error: dos.h": *windows_header
    "error: io.h": *windows_header
    "error: process.h": *windows_header
    "error: tchar.h": *windows_header
    "error: stdafx.h": &project_header "That header belongs to a Visual Studio project. Remove the #include."
    "error: pch.h": *project_header
    "error: iostream:": &cpp_header That header is C++, and the file is built as C. Give it the ending .cpp.
    "error: cstdio:": *cpp_header
    "error: atcoder/": >-
      That is the AtCoder Library, which is not installed here. AtCoder has it, but most judges do not.
      Run "git clone https://github.com/atcoder/ac-library", and add --flags "-I ac-library".
    "error: boost/": >-
      That is Boost, which is not installed here. AtCoder has it, but most judges do not.
      Run "sudo apt install libboost-dev".
    "error: Eigen/": &eigen >-
      That is Eigen, which the compiler does not find here. AtCoder has it, but most judges do not.
      Run "sudo apt install libeigen3-dev", and add --flags "-I /usr/include/eigen3".
    "error: eigen3/": *eigen
    "error: gmp.h": &gmp >-
      That is GMP, which must be installed and linked. AtCoder has it, but most judges do not.
      Run "sudo apt install libgmp-dev", and add --flags "-lgmpxx -lgmp".
    "error: gmpxx.h": *gmp
    "undefined reference to `__gmp": *gmp
    "no match for ‘operator<’": >-
      Those values cannot be compared with <. To sort a struct of yours, or keep it in a set or a
      priority_queue, give it "bool operator<(const T& other) const", with both consts.
    "scanf_s": &visual_studio >-
      Functions whose names end in _s are Visual Studio's own. Use scanf and printf, with no buffer
      sizes.
    "printf_s": *visual_studio
    "was not declared": >-
      Check the name's spelling, that it is declared above this line, and that its header is
      included.
    "undeclared": Check the name's spelling, and that it is declared above this line.
    "does not name a type": Check the type's spelling, and that its header is included.
    "extended character": &full_width >-
      A full-width character, such as a Chinese semicolon or bracket, is in the code. Type it again
      with the English keyboard.
    "stray '\\2": *full_width
    "stray '\\3": *full_width
    '\U0000ff': *full_width
    "；’": *full_width
    "，’": *full_width
    "（’": *full_width
    "）’": *full_width
    "expected ‘;’": &semicolon A semicolon is missing, often at the end of the line before.
    "or ‘;’ before": *semicolon
    "at end of input": A closing brace is missing.
    "undefined reference to `main'": The program has no main function.
    "must return ‘int’": Write "int main()".
    "relocation truncated": A global array is gigabytes large. Size it by the statement's limits.
  warning_hints: &gcc_warnings
    "no return statement in function": &missing_return >-
      A function promises a value but can end without "return". With -O2, as on judges, that often
      crashes or loops for ever. Return a value, or make the function void.
    "control reaches end of non-void": *missing_return
    "is used uninitialized": A variable is read before it has a value.
    "assignment used as truth value": One = stores a value. Two compare.
    "comparisons like 'X<=Y<=Z'": To test a range, join two comparisons with &&.
    "parentheses around comparison in operand": A comparison binds tighter than &, | and ^. Add brackets.
    "expects argument of type": A format, such as %d, does not fit the type of its value.
    "expects a matching": A format has no value to go with it.
    "-Wformat-extra-args": A value has no format to go with it.
    "-Woverflow": A constant is too large for its type.
    "-Wshift-count-overflow": A shift goes past the end of its type. An int, such as a plain 1, has 32 bits, and 1LL has 64.
    "empty body in an 'if'": A semicolon ends the if at once, so what follows always runs.
    "-Wmisleading-indentation": Only one statement belongs to it, whatever the indentation says. Add braces.
    "statement has no effect": It works something out, and then does nothing with it.
    "-Wsequence-point": A variable is changed and used in one expression, in no fixed order.
    "comparison with string literal": This compares addresses. Use strcmp, or a std::string.
    "-Wmultichar": Single quotes are for one character.
  crash_words: &sanitizer_words
    "division by zero": divides by zero
    "shift exponent": shifts by a negative amount, or by more bits than its type has
    "left shift of": shifts a value past the end of its type
    "end of a value-returning function": starts a function that ends without returning its value
    "null pointer": uses a null pointer
    "not a valid value for type": reads a variable that was never set
    "variable length array bound": makes an array whose size is not positive
    "an index is outside a container": uses an index outside a vector or a string
    "from an empty container": takes an element from an empty container
    "std::out_of_range sto": makes a number of text that is too large for its type
    "std::invalid_argument sto": makes a number of text that is not one
    "std::out_of_range": asks for a place that its container does not have
    "the recursion goes too deep": &too_deep is in a recursion that goes too deep, or never ends

c:
  name: C
  extensions: [.c]
  reads_input: *c_input
  tool: gcc
  install: sudo apt install gcc
  source: main.c
  # GCC 14 made errors of these, and older judges accept them.
  compile: ["{tool}", -O2, -DONLINE_JUDGE, -fsigned-char, "-std={std}", -fmax-errors=20, -MD,
            -Wno-error=implicit-function-declaration, -Wno-error=implicit-int,
            -Wno-error=int-conversion, -Wno-error=incompatible-pointer-types, -Wno-return-mismatch,
            -Wno-declaration-missing-parameter-type,
            -iquote, "{folder}", "{source}", "-Wl,-o,program,--dependency-file=linked.d", -lm, "{flags}"]
  standards: [gnu17, gnu89, gnu23]
  # Undeclared, it still links, but the pointer that it returns is cut short.
  standards_for: {gets: gnu99}
  sanitize: *sanitizers
  warning_flags: *gcc_warning_flags
  run: ["{build}/program"]
  reads: []
  helper_flags: *native_helper
  serve_flags: *native_server
  serve: ["{build}/program"]
  edit_flags: *native_edits
  serve_edits: *native_edit_server
  coverage_flags: *native_coverage
  serve_coverage: *native_edit_server
  trace_flags: *native_trace
  trace_link_flags: *native_recorder
  trace: ["{build}/program"]
  hello: |
    #include <stdio.h>
    int main(void) { int n; if (scanf("%d", &n) == 1) printf("%d\n", 2 * n); }
  compile_hints: *gcc_hints
  warning_hints: *gcc_warnings
  crash_words: *sanitizer_words

python:
  name: Python
  extensions: [.py, .py3]
  looks_like: ["input()", "sys.stdin"]
  reads_input: [input, stdin, "open(", "read("]
  syntax: python
  tool: python3
  locate: ["{tool}", -c, "import sys; print(sys.executable)"]
  install: sudo apt install python3
  source: main.py
  rename_after: "is imported, so this file must be named "
  compile: ["{tool}", -I, "{data}/python_build.py", "{source}", "{folder}", "{file}"]
  run: ["{tool}", -X, utf8, "{build}/{source}"]
  serve: ["{tool}", -X, utf8, "{data}/python.py", "{build}/{source}"]
  serve_edits: &python_edit_server ["{tool}", -X, utf8, "{data}/python_edits.py", "{build}/{source}",
                                    "{data}/python_coverage.py"]
  serve_coverage: *python_edit_server
  trace: ["{tool}", -X, utf8, "{data}/python_trace.py", "{build}/{source}"]
  reads: [/etc/python3*, ~/.local/lib/python3*]
  # A confined run may write only in its own folder, and Numba stops if it cannot keep its cache.
  environment: [PYTHONHASHSEED=0, PYTHONDONTWRITEBYTECODE=1, NUMBA_CACHE_DIR=., PYTHON_COLORS=0]
  helper_environment: ["PYTHONPATH={folder}:{PYTHONPATH}"]
  time_factor: 5
  out_of_memory: "\nMemoryError"
  hello: print(2 * int(input()))
  compile_hints: &python_hints
    "Missing parentheses in call": This is Python 2. In Python 3, write print(...).
    "IndentationError": &indent Lines of one block must start with the same spaces. Do not mix in tabs.
    "TabError": *indent
    "invalid character": *full_width
  warning_hints:
    '"is" with ': &is_literal '"is" asks whether two objects are the same one. Compare values with ==.'
    '"is not" with ': *is_literal
  crash_words: &python_words
    "index out of range": uses an index outside its list or string
    "from empty": &from_empty takes an element from something that is empty
    "from an empty": *from_empty
    "arg is an empty sequence": &of_nothing asks for the least or greatest of nothing
    "iterable argument is empty": *of_nothing  # From Python 3.12.
    "KeyError": looks for a key that is not there
    "ZeroDivisionError": divides by zero
    "math domain error": &no_root takes a root or a logarithm that does not exist
    "isqrt() argument must be nonnegative": *no_root
    "expected a nonnegative input": *no_root  # These three are from Python 3.14.
    "expected a positive input": *no_root
    "expected argument value > -1": *no_root
    "invalid literal for int()": makes a number of text that is not one. It may be reading the wrong line, or a whole one
    "values to unpack": has more or fewer names than there are values
    "indices must be integers or slices, not float": &float_index uses an index that is not a whole number. Note that / gives a float, and // does not
    "indices must be integers, not 'float'": *float_index
    "indices must be integers": uses an index that is not a whole number
    "'float' object cannot be interpreted": needs a whole number. Note that / gives a float, and // does not
    "UnboundLocalError": reads a function's own variable before setting it. To change an outer one, declare it global
    "EOFError": reads past the end of the input
    "RecursionError": *too_deep
  crash_hints:
    "RecursionError": >-
      The recursion never ends, or it goes past Python's limit. That is 1,000 calls, unless
      sys.setrecursionlimit raises it.
    "EOFError": >-
      The program reads more lines than the input has. Read only as many as the input announces, and
      do not wait for Enter at the end.
    "ModuleNotFoundError": >-
      The module is not installed, beside your file or on PYTHONPATH. Check its spelling. If the program
      finds it in another way, add --unconfined. Most judges have only the standard library and your one file.
    "ModuleNotFoundError: No module named 'numpy'": >-
      NumPy is not installed for this Python. AtCoder has it, but many judges do not.
      For the system's Python, run "sudo apt install python3-numpy". For another, run
      "python3 -m pip install numpy".
    "ModuleNotFoundError: No module named 'scipy'": >-
      SciPy is not installed for this Python. AtCoder has it, but many judges do not.
      For the system's Python, run "sudo apt install python3-scipy". For another, run
      "python3 -m pip install scipy".
    "ModuleNotFoundError: No module named 'numba'": >-
      Numba is not installed for this Python. AtCoder has it, but many judges do not.
      For the system's Python, run "sudo apt install python3-numba". For another, run
      "python3 -m pip install numba".
    "ModuleNotFoundError: No module named 'networkx'": >-
      NetworkX is not installed for this Python. AtCoder has it, but many judges do not.
      For the system's Python, run "sudo apt install python3-networkx". For another, run
      "python3 -m pip install networkx".
    "ModuleNotFoundError: No module named 'sortedcontainers'": >-
      Sorted Containers is not installed for this Python. AtCoder has it, but many judges do not.
      For the system's Python, run "sudo apt install python3-sortedcontainers". For another, run
      "python3 -m pip install sortedcontainers".
    "ModuleNotFoundError: No module named 'atcoder'": >-
      The AtCoder Library is not installed for this Python. AtCoder has it, but many judges do not.
      Run "git clone https://github.com/not522/ac-library-python", and then
      "export PYTHONPATH=$PWD/ac-library-python".

java:
  name: Java
  extensions: [.java]
  looks_like: ["static void main"]
  reads_input: [System.in, File]
  syntax: java
  tool: javac
  install: sudo apt install default-jdk-headless
  source: Main.java
  rename_after: "should be declared in a file named "
  compile: ["{tool}", -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-Xmx1g, -encoding, UTF-8,
            -cp, "{package_root}:{CLASSPATH}", -Xprefer:source, -d, classes, "{flags}", "{source}"]
  own_flags: [-cp, -classpath, --class-path, -sourcepath, --source, -source, --target, -target, --release,
              --enable-preview, --add-, --module, -encoding, -nowarn, -deprecation, -parameters, -proc,
              -implicit, "-g:", -J, -Xlint, -Xdiags, -Xmax]
  run: ["{tool_folder}/java", "-Xmx{memory}m", "-Xss{stack}m", -XX:+UseSerialGC, -XX:-UsePerfData,
        -DONLINE_JUDGE=true, -Dfile.encoding=UTF-8, -cp, "{build}/classes:{CLASSPATH}",
        "{main_class}"]
  edit_flags: [-nowarn, -Xmaxerrs, "100000", -XDstringConcat=inline, "{data}/Edits.java"]
  # With every edit in it a method is huge, and it is loaded again for each run.
  serve_edits: ["{tool_folder}/java", "-Xmx{memory}m", "-Xss{stack}m", -XX:+UseSerialGC, -XX:-UsePerfData,
                -XX:+IgnoreUnrecognizedVMOptions, -XX:-PrintWarnings, -XX:+UnlockDiagnosticVMOptions,
                -XX:-BytecodeVerificationRemote, -XX:TieredStopAtLevel=1, -XX:-DontCompileHugeMethods,
                --add-opens=java.base/java.io=ALL-UNNAMED, -DONLINE_JUDGE=true,
                -Dfile.encoding=UTF-8, -cp, "{build}/classes:{CLASSPATH}", cpkit.Edits, "{build}/classes",
                "{main_class}"]
  reads: [/etc/java*, /usr/share/java*]
  time_factor: 3
  limits_own_heap: true
  out_of_memory: java.lang.OutOfMemoryError
  hello: |
    public class Main {
        public static void main(String[] args) {
            System.out.println(2 * new java.util.Scanner(System.in).nextInt());
        }
    }
  compile_hints:
    "cannot find symbol": Check the name's spelling, and that you import it, as in "import java.util.*;".
    "';' expected": *semicolon
    "illegal character: '\\u": *full_width
    "reached end of file": A closing brace is missing.
  crash_words:
    "IndexOutOfBounds": uses an index outside its array, list or string
    "/ by zero": divides by zero
    "NullPointerException": uses null as if it were an object
    "InputMismatchException": reads a value that is not of the type it asks for, or is too large for it
    "NumberFormatException": makes a number of text that is not one, or is too large for its type
    "NegativeArraySizeException": makes an array whose size is negative
    "ConcurrentModificationException": goes through a collection that has been changed on the way
    "StackOverflowError": *too_deep
  crash_hints:
    "NoSuchElementException": The program reads more than the input has, or takes from an empty queue.
    "NoClassDefFoundError": Keep that class's source beside yours, or name its place in CLASSPATH.
    "StackOverflowError": The recursion goes too deep, or never ends.

# Chosen by its own ending, or with --language pypy.
pypy:
  name: PyPy
  optional: true
  extensions: [.pypy]
  reads_input: [input, stdin, "open(", "read("]
  syntax: python
  tool: pypy3
  install: sudo apt install pypy3
  source: main.py
  rename_after: "is imported, so this file must be named "
  compile: ["{tool}", -I, "{data}/python_build.py", "{source}", "{folder}", "{file}"]
  run: ["{tool}", -X, utf8, "{build}/{source}"]
  reads: [/etc/pypy*]
  environment: [PYTHONHASHSEED=0, PYTHONDONTWRITEBYTECODE=1]
  time_factor: 3
  out_of_memory: "\nMemoryError"
  hello: print(2 * int(input()))
  compile_hints: *python_hints
  crash_words: *python_words

rust:
  name: Rust
  optional: true
  extensions: [.rs]
  reads_input: [stdin, File]
  tool: rustc
  locate: [sh, -c, 'echo "$("$0" --print sysroot)/bin/rustc"', "{tool}"]
  install: sudo apt install rustc
  # Unless the linker is named by its path, rustc starts it in a way that needs a socket.
  compile: [sh, -c, 'exec "$0" -O --edition={std} --crate-name=program -C linker="$(command -v cc)" -o program "$1"',
            "{tool}", "{source}"]
  standards: ["2021", "2024"]
  run: ["{build}/program"]
  reads: [/etc/alternatives]
  out_of_memory: "memory allocation of "
  hello: |
    fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", 2 * line.trim().parse::<i32>().unwrap());
    }

go:
  name: Go
  optional: true
  extensions: [.go]
  reads_input: [Scan, Stdin, Open]
  tool: go
  # A script of another name is the user's own, and must not be passed by.
  locate: [sh, -c, 'case $0 in */go) echo "$("$0" env GOROOT)/bin/go" ;; *) echo "$0" ;; esac', "{tool}"]
  install: sudo apt install golang-go
  # Go builds its library into a cache. That is done once, with no one's source in sight, and each build
  # gets a copy, so that none can leave anything for another.
  precompile: [sh, -c, 'export GOCACHE="$PWD/cache" GOPATH="$TMPDIR/path" $1; shift; exec "$0" list -e -export "$@"',
               "{tool}", &go_settings "GOENV=off GOFLAGS= GOTOOLCHAIN=local GO111MODULE=off CGO_ENABLED=0 GOMAXPROCS=4",
               bufio, bytes, cmp, container/heap, container/list, fmt, io, io/ioutil, log, maps, math,
               math/big, math/bits, math/rand, os, slices, sort, strconv, strings]
  compile: [sh, -c, 'export GOCACHE="$TMPDIR/go" GOPATH="$TMPDIR/path" $1;
                     [ -z "$2" ] || cp -R "$2/cache" "$GOCACHE"; exec "$0" build -o program "$3"',
            "{tool}", *go_settings, "{precompiled}", "{source}"]
  run: ["{build}/program"]
  # By way of folders that only Go has, since a copy in ~/bin must not open ~/src.
  reads: [/usr/share/go*, /usr/local/go, "{tool_folder}/../src/runtime/cgo/../..",
          "{tool_folder}/../pkg/tool/..", "{tool_folder}/../go.env", "{tool_folder}/../VERSION"]
  out_of_memory: "runtime: out of memory"
  hello: |
    package main
    import "fmt"
    func main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }

pascal:
  name: Pascal
  optional: true
  extensions: [.pas]
  reads_input: [read, Read, READ]
  tool: fpc
  install: sudo apt install fp-compiler
  compile: ["{tool}", -O2, -Sgc, -dONLINE_JUDGE, -l-, -v0e, -oprogram, "{source}"]
  run: ["{build}/program"]
  reads: [/etc/fpc*, /etc/alternatives]
  hello: "var n: longint; begin readln(n); writeln(2 * n) end."

javascript:
  name: JavaScript
  optional: true
  extensions: [.js]
  reads_input: [stdin, readFileSync]
  tool: node
  locate: [sh, -c, 'case $0 in */node) "$0" -p process.execPath ;; *) echo "$0" ;; esac', "{tool}"]
  install: sudo apt install nodejs
  # Node stops if it may not read OpenSSL's settings, which each build of it keeps somewhere else.
  environment: [OPENSSL_CONF=/dev/null]
  compile: [env, OPENSSL_CONF=/dev/null, "{tool}", --check, "{source}"]
  run: ["{tool}", "--max-old-space-size={memory}", --stack-size=65500, "{build}/{source}"]
  reads: [/usr/share/nodejs, /etc/ssl/openssl.cnf]
  time_factor: 3
  limits_own_heap: true
  out_of_memory: heap out of memory
  hello: console.log(2 * Number(require("fs").readFileSync(0, "utf8")));
