// The edits that are tried on a source, and the diff that shows one.

#include "checker/base/random.hpp"
#include "checker/explain/search/switched_source.hpp"
#include "checker/source/difference.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

std::vector<std::string> edited_sources(const std::string& source, Syntax syntax,
                                        const EditHints& hints = {}) {
    std::vector<std::string> sources;
    for (const Edit& edit : edits_of(code::Outline(source, syntax), hints))
        sources.push_back(spliced(source, edit.splices));
    return sources;
}

/// In `marked`, «a→b» stands for a in the wrong program, and for b in the mended one.
void expect_mended(const std::string& marked, Syntax syntax, const EditHints& hints = {}) {
    std::array<std::string, 2> forms;
    std::string_view rest = marked;
    const auto take_until = [&](std::string_view sign) {
        const std::string_view part = rest.substr(0, rest.find(sign));
        rest.remove_prefix(std::min(rest.size(), part.size() + sign.size()));
        return part;
    };
    while (!rest.empty()) {
        const std::string_view common = take_until("«");
        forms[0].append(common).append(take_until("→"));
        forms[1].append(common).append(take_until("»"));
    }
    EXPECT_EQ(std::ranges::count(edited_sources(forms[0], syntax, hints), forms[1]), 1) << marked;
}

TEST(Edits, CoverWhatRealFixesChangeInPython) {
    for (const char* marked : {
             "n = 5\nfor i in range(«n→n + 1»): print(i)\n",
             "a, b = 1, 2\nprint(«a - b→b - a», b)\n",
             "a, b = 1, 2\nprint(2 * «a→(a + 1)», b)\n",
             "a, b = 1, 2\nprint(a * «a→b»)\n",
             "«h, w→w, h» = map(int, input().split())\n",
             "best = «10 ** 9→10**18»\n",
             "for x in [1]:\n    best = «x→max(best, x)»\n",
             "d = 1\nif d == 1 or «9→d == 9»:\n    print(d)\n",
             "s = input()\nprint(s[«-2→-2:»])\n",
             "g = «[[0] * 3] * 2→[[0] * 3 for _ in range(2)]»\n",
             "total = 0\nfor x in [1]:\n    «→total = 0\n    »total += x\n",
             "for x in [1]:\n    x += 1\n«    →»print(x)\n",
             "for x in [1]:\r\n    if x:\r\n        print(x)«→\r\n        break»\r\n",
             "for i in [1]:\n    for j in [1]:\n        «→if i == j: continue\n        »print(i)\n",
             "def main():\n    print(1)«→\nmain()»\n",
             "flag = True\n«Flag→flag» = False\n",
             "s = input()\n«→while 'ab' in s: »s = s.replace('ab', '')\n",
         })
        expect_mended(marked, Syntax::python);
}

TEST(Edits, AreFoundBesideACallThatIsNeverClosed) {
    for (const char* call : {"getline(", "fgets(", "accumulate("})
        expect_mended(std::string("int f(int n) { cin >> n; return n «<→<=» 2; }\n") + call,
                      Syntax::c);
}

TEST(Edits, CoverWhatRealFixesChangeInTheBracedLanguages) {
    const EditHints large{.has_large_values = true};
    for (const char* body : {
             "«int→long long» s = 0; s += 5; printf(\"«%d→%lld»\", s);",
             ("«int→long long» a; int b; while (scanf(\"%*d %«→ll»d %d\", &a, &b) == 2) "
              "printf(\"%d%% %5«→ll»d %d\", b, a % b, a > b);"),
             "«int→long long» s = accumulate(v.begin(), v.end(), 0«→LL»);",
             "long long s = reduce(all(v)«→, 0LL»);",
             "long long s = 1«→LL» << k;",
             "for (int i = 0; i < «→(int)»v.size() - 1; i++) f();",
             "cin >> n; «→(»cin«→ >> std::ws)».getline(s, 9);",
             "int a = 1; long long b = «→(long long)»a * a;",
             "int q[«210→2100»];",
             "priority_queue<pair<L, I>«→, vector<pair<L, I>>, greater<pair<L, I>>»> q;",
             "std::priority_queue<Entry«→, std::vector<Entry>, std::greater<Entry>»> q;",
             "int sum«→ = 0»; sum += 1;",
             "int n = 1; if (n «=→==» 1) n++;",
             "int a = 1, b = 2; a = «a / b→(a + b - 1) / b»;",
             "int a[9];\nwhile (f()) {\n«→memset(a, 0, sizeof a);\n»a[0]++;\n}",
         })
        expect_mended(std::string("int main() {\n") + body + "\n}\n", Syntax::c, large);
    for (const char* body : {
             "String s = f(); if («s == \"a\"→s.equals(\"a\")») g();",
             "«int→long» n = in.«nextInt→nextLong»();",
         })
        expect_mended(std::string("class A { void f() {\n") + body + "\n} }\n", Syntax::java,
                      large);
}

TEST(Edits, CoverWhatRealFixesChangeInCpp) {
    const EditHints hints{.expected = "-1\n", .has_large_values = true, .is_cpp = true};
    for (const char* body : {
             "int n; rep(i, 0, «n→n + 1») f(i);",
             "int n; if (n) return cout << «n→n + 1» << endl, 0;",
             "char c; int a = 1, cost = c == 'x' ? «3→2» : 1;",
             "auto f = [&](int x) { return x «<→<=» 2; };",
             "for (auto [a, b] : pairs) f(«a→b»);",
             "vi g[9]; int a, b;\ng[a].push_back(b);«→\ng[b].push_back(a);»",
             "vi v;\nf(v);«→\nsort(v.begin(), v.end());»",
             "queue<int> q;\nf(q.front());«→\nq.pop();»",
             "int n;«→\ncin >> n;»\nint m; cin >> m;",
             "int k;\ncin >> k;«→\nk--;»",
             "vi v; for (auto«→&» x : v) x += 1;",
             "«rep(i, n) rep(j, n) rep(k, n)→rep(k, n) rep(i, n) rep(j, n)» d[i][j] = 0;",
             "«rep(j, w)→for (int j = w - 1; j >= 0; j--)» best[j + 1] = best[j];",
             "«int→long long» s = 0; s = max«→<long long>»(s, 0);",
             "long long s; int t; f(«s - t→max(0LL, s - t)»);",
             "string s; s[3] = «8→'8'»;",
             "int a, b; cout << a«→ << ' '» << b;",
             "int a = 99;\n«→if (a == 99) std::cout << -1 << '\\n'; else »cout << a;",
             "f(«true→false»); g(«true→false»); h(«true→false»);",
         })
        expect_mended(std::string("using namespace std;\nusing vi = vector<int>;\nint main() {\n") +
                          body + "\n}\n",
                      Syntax::c, hints);
    expect_mended("typedef pair<«int, int→long long, long long»> P;\nint main() { P p; }",
                  Syntax::c, hints);
}

TEST(Edits, FollowTheDifferenceBetweenOutputAndAnswer) {
    expect_mended("print('«YES→Yes»')\n", Syntax::python,
                  {.expected = "Yes\n", .printed = "YES\n"});
    expect_mended("a = [1]\nprint(«→*»a)\n", Syntax::python,
                  {.expected = "1\n", .printed = "[1]\n"});
    expect_mended("f() { printf(\"min:«→ »%.2f\\n\", x); }", Syntax::c,
                  {.expected = "min: 1.00\n", .printed = "min:1.00\n"});
}

TEST(Edits, TextFromARunStaysInsideItsQuotes) {
    const std::string trap = "x'+evil()+\"\\";
    const EditHints hints{trap, trap, "a", {trap}};
    for (const std::string& source :
         edited_sources("print('a')\nif s == \"a\": pass\n", Syntax::python, hints))
        EXPECT_THAT(source, Not(HasSubstr("evil(")));
}

TEST(Edits, AnyDamagedSourceGivesEditsThatLieInsideIt) {
    const std::vector<std::pair<std::string, Syntax>> sources{
        {"def f(a, b=1):\n  for i in range(a)[1:]:\n    if not a < 2 and b: print(*[x.y(-1) for x "
         "in a], f'{a:3}')\n"
         "    else: a[i][0] = round(b) ** 2; break\n",
         Syntax::python},
        {"#define N 9\nint a[N][2], *p; int main() { vector<int> v(3); for (int i = 0; i < N; ++i) "
         "if (!a[i][0]) "
         "{ int s; s += (int)v.x / 2; } else printf(\"%d\", max(1, 2)); do {} while (0); }",
         Syntax::c},
        {"class A { static int[] b = {1}; void f(String s) { Runnable r = () -> { if (s == \"\") "
         "return; }; "
         "for (int x : b) x = new int[2].length; } }",
         Syntax::java}};
    Random random(7);
    for (int round = 0; round < 240; ++round) {
        auto [source, syntax] = sources[static_cast<std::size_t>(round) % sources.size()];
        const auto anywhere = [&, &text = source] {
            return static_cast<std::size_t>(random.between(0, static_cast<int>(text.size()) - 1));
        };
        for (int cut = 0; cut < 3; ++cut) {
            const std::size_t from = anywhere();
            const std::string piece = source.substr(anywhere(), anywhere() % 4);
            source.replace(from, anywhere() % 9, piece);
        }
        const code::Outline outline(source, syntax);
        SwitchedSource switched(outline);
        std::size_t number = 0;
        for (const Edit& edit : edits_of(outline, {"1 a", "Yes 0.5", "[no]", {"Yes"}, {5}, true})) {
            for (const Splice& splice : edit.splices)
                ASSERT_LE(splice.offset + splice.length, source.size()) << source;
            if (++number % 8 == 0) switched.add(number, edit);
        }
        ASSERT_GE(switched.text().size(), source.size()) << source;
    }
}

TEST(Edits, PatchTakesTheDiff) {
    const Sandbox sandbox;
    const std::string before = "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12";
    for (const std::string& after :
         {"0\n" + before + "\n", replace_all(before, "2", "x\ny"), replace_all(before, "1\n", ""),
          replace_all(before, "\n5\n6\n7", "\n6\nz")}) {
        sandbox.write("a.py", before);
        const Finished patched =
            sandbox.run({"patch", "--fuzz=0", "a.py"}, unified_difference(before, after, "a.py"));
        EXPECT_EQ(patched.out, "patching file a.py\n");
        EXPECT_EQ(sandbox.read("a.py"), after);
    }
}

}  // namespace
}  // namespace cpkit::test
