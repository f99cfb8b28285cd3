# shellcheck shell=bash
# stage NAME COMMAND... runs the command, then says how long it took.
stage() {
    local TIMEFORMAT="== $1: %0R s (CPU: %0U s user, %0S s system)"
    shift
    time "$@"
}
