# Put before a checker or an interactor, this lets a judge call it as one of testlib's.
AS_TESTLIB_FROM = "OWN_CONVENTION"
if "AS_TESTLIB_INSIDE" not in globals():
    import io, os, sys

    if AS_TESTLIB_FROM != "testlib":
        sys.argv[2:4] = sys.argv[3], sys.argv[2]
    if AS_TESTLIB_FROM == "icpc":
        sys.argv[3] = "./"
    # Some judges go by the first words on standard error, so the program's own come after them.
    said = sys.stderr = io.StringIO()
    status: object = 0
    try:
        # The judge may keep only the compiled code, so that is run again, and not the file.
        exec(sys._getframe().f_code, {"__name__": "__main__", "AS_TESTLIB_INSIDE": True})
    except SystemExit as ending:
        status = ending.code or 0
        if not isinstance(status, int):
            said.write(str(status))
            status = 1
    except AssertionError:
        status = 1
    except Exception as error:
        said.write(repr(error))
        status = None
    if not isinstance(status, int):
        verdict = 3
    elif AS_TESTLIB_FROM == "icpc":
        verdict = {42: 0, 43: 1}.get(status, 3)
    elif AS_TESTLIB_FROM == "hustoj":
        verdict = int(status != 0)
    else:
        verdict = {0: 0, 1: 1, 2: 1, 4: 1, 7: 7, 8: 1}.get(status, 3)
    words = {0: "ok ", 1: "wrong answer ", 3: "FAIL ", 7: ""}[verdict] + said.getvalue()
    os.write(2, words.encode("utf-8", "replace"))
    try:
        sys.stdout.flush()
    finally:
        os._exit(verdict)

