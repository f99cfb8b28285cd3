#pragma once

namespace cpkit {

/// From now on SIGINT and SIGTERM stop all work, and end in exit_interrupted(). Call it before
/// starting any thread.
void handle_interrupts();

/// Ends every running program, lets a file that is being written be finished, and exits with 130.
[[noreturn]] void exit_interrupted();

/// A line to print after "Interrupted.". The text must last as long as the program.
void say_on_interrupt(const char* line);

}  // namespace cpkit
