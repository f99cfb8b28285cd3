#pragma once

namespace cpkit {

/// From now on SIGINT and SIGTERM end every running program, let a file that is being written be
/// finished, and exit with status 130. Call it before starting any thread.
void handle_interrupts();

/// A line to print after "Interrupted.". The text must last as long as the program.
void say_on_interrupt(const char* line);

}  // namespace cpkit
