// Drives the pages in headless Chromium. CPKIT is the program; CHROMIUM may name the browser.
/* global document, getComputedStyle, window */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "cpkit-pages-"));
const cpkit = (words, input) =>
  execFileSync(process.env.CPKIT, words, { cwd: folder, input, encoding: "utf8", stdio: "pipe" });
let browser;
// A new tab costs a third of a visit, and the pages store nothing, so all the tests share one.
let tab;
const faults = [];

before(async () => {
  cpkit(["study", "--out", "."]);
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath().trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  tab = await browser.newPage({ locale: "en-GB" });
  tab.on("pageerror", (error) => faults.push(error.message));
  tab.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  tab.on("request", (sent) => /^(file|data):/.test(sent.url()) || faults.push(sent.url()));
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Runs `use` on a page, and fails on any console error or any request beyond the site's files. */
async function visit(address, use, options = {}) {
  const { viewport = { width: 1280, height: 720 }, colorScheme = "light" } = options;
  faults.length = 0;
  await tab.setViewportSize(viewport);
  await tab.emulateMedia({ colorScheme });
  try {
    await tab.goto(`${pathToFileURL(folder)}/${address}`);
    await use(tab, (name) => tab.locator(`[data-figure="${name}"]:visible`));
  } finally {
    await tab.goto("about:blank");
  }
  assert.deepEqual(faults, []);
}

const press = (figure, name) => figure.getByRole("button", { name, exact: true }).click();
const statusOf = (figure) => figure.getByRole("status").textContent();

async function drag(page, board, from, to) {
  await board.scrollIntoViewIfNeeded();
  for (const cell of [from, to]) {
    const box = await board.locator(".cell").nth(cell).boundingBox();
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 12 });
    await (cell === from ? page.mouse.down() : page.mouse.up());
  }
}

test("a prediction comes before the answer", () =>
  visit("rescue.html", async (page, figure) => {
    assert.equal(await statusOf(figure("predict")), "");
    await press(figure("predict"), "7");
    assert.match(await statusOf(figure("predict")), /Not 7: it is 6.*2 \+ 2 \+ 2 \+ 1 = 7/);
  }));

test("the queues play, stop at the first pop out of order, and step both ways", () =>
  visit("rescue.html", async (page, figure) => {
    const queues = figure("queues");
    await press(queues, "Play");
    await queues.locator(".status.alert").waitFor();
    assert.match(await statusOf(queues), /takes \(1, 0\) at time 1\. That is out of order/);
    assert.equal(await queues.locator(".primary").textContent(), "Play");

    const lit = queues.locator(".lit").first();
    const source = readFileSync(new URL("../../../problems/rescue/naive_bfs.cpp", import.meta.url));
    const line = source.toString().split("\n")[(await lit.getAttribute("data-line")) - 1];
    assert.equal(line.trim(), "const Visit here = queue.front();");

    await press(queues, "Back");
    assert.match(await lit.textContent(), /queue\.push/);
    assert.match(await queues.locator(".board").first().textContent(), /3!/);
    await queues.getByRole("slider").press("End");
    assert.match(await statusOf(queues), /plain queue prints 7.*priority queue prints 6/);
  }));

test("a painted grid breaks BFS, copies out as a valid input, and lives in the address", () =>
  visit("rescue.html?grid=r@@@@/@@@@a", async (page, figure) => {
    const editor = figure("editor");
    const board = editor.getByRole("application");
    await drag(page, board, 9, 4);
    await drag(page, board, 1, 3);
    const file = await editor.locator("textarea").inputValue();
    assert.equal(file, "1\n2 5\nrxxxa\n@@@@@\n");
    assert.equal(cpkit(["validate", "rescue", "-"], file), "standard input: valid\n");
    assert.match(await statusOf(editor), /prints 7, and the answer is 6.*24 of 24/);
    await page.reload();
    assert.equal(await editor.locator("textarea").inputValue(), file);
  }));

test("the editor works by keyboard, and the neighbour order counts", () =>
  visit("rescue.html?grid=r@/a@", async (page, figure) => {
    const editor = figure("editor");
    await editor.getByRole("application").focus();
    for (const key of ["ArrowRight", "Space", "ArrowDown", "a"]) await page.keyboard.press(key);
    assert.equal(await editor.locator("textarea").inputValue(), "1\n2 2\nrx\n@a\n");
    assert.match(await statusOf(editor), /You broke it/);
    await editor.getByLabel("Order").selectOption("down-right-left-up");
    assert.match(await statusOf(editor), /prints 2, which is right/);
    await editor.getByLabel("Columns").selectOption("3");
    assert.equal(await editor.locator("textarea").inputValue(), "1\n2 3\nrx@\n@a@\n");
  }));

test("a bad grid in the address is ignored", async () => {
  for (const grid of ["rr/aa", "<img src=x>", "ra/@", "", `r${"@".repeat(5000)}a`]) {
    await visit(`rescue.html?grid=${grid}&order=XX&lang=xx`, async (page, figure) => {
      assert.match(await figure("editor").locator("textarea").inputValue(), /^1\n4 7\n/);
    });
  }
});

test("the maze's walls move, and its parents are walked back", () =>
  visit("maze.html", async (page, figure) => {
    assert.match(await statusOf(figure("race")), /DFS takes 10 steps, BFS 8/);
    await figure("wave").getByRole("application").focus();
    for (const key of ["ArrowRight", "Space", "ArrowLeft", "ArrowDown", "Space"]) {
      await page.keyboard.press(key);
    }
    assert.match(await statusOf(figure("wave")), /never reach G/);
    await figure("parents").getByRole("slider").press("End");
    const path = cpkit(["solve", "maze"], "00010\n01010\n01000\n00110\n10110\n");
    assert.ok((await statusOf(figure("parents"))).endsWith(path.trim().replaceAll("\n", " ")));
  }));

test("a film shows the state that plain BFS turns away", () =>
  visit("chakra.html", async (page, figure) => {
    const film = figure("film naive_bfs");
    for (let pop = 0; pop < 3; pop++) await press(film, "Next");
    const [plain, right] = await film.locator(".narration").allTextContents();
    assert.match(plain, /Turns away \(1, 1\) \[1 charge left, time 2\]/);
    assert.doesNotMatch(right, /Turns away \(1, 1\)/);
    await film.getByRole("slider").press("End");
    assert.match(await statusOf(film), /Plain BFS prints -1\..*prints 4\./);
  }));

test("the language switches, and carries over to the next page", () =>
  visit("index.html", async (page, figure) => {
    await press(page, "中文");
    await page.getByRole("link", { name: "拯救行动" }).click();
    await page.waitForURL(/rescue\.html/);
    assert.equal(
      await page.locator(".lesson h1:visible").textContent(),
      "拯救行动：步数不等于时间",
    );
    await press(figure("queues"), "下一步");
    assert.match(await statusOf(figure("queues")), /普通队列：加入/);
    await press(page, "English");
    assert.match(await statusOf(figure("queues")), /The plain queue/);
  }));

test("a link unfolds its solution, highlighted and with its counterexample", () =>
  visit("rescue.html", async (page) => {
    await page.getByRole("article").getByRole("link", { name: "spfa.cpp" }).click();
    assert.ok(await page.locator("#solution-spfa .token-keyword").first().isVisible());
    const wrong = await page.locator("#solution-guards_free").textContent();
    assert.match(wrong, /WA.*Belief:.*The mistake.*Counterexample.*rxa.*to reference\.cpp/s);
  }));

const problems = JSON.parse(cpkit(["list", "--json"])).problems.map(({ id }) => id);

for (const name of ["index", ...problems]) {
  for (const [lang, colorScheme, paper] of [
    ["en", "light", "rgb(253, 252, 249)"],
    ["zh", "dark", "rgb(21, 24, 30)"],
  ]) {
    const phone = { viewport: { width: 360, height: 700 }, colorScheme };
    test(`${name} shows every frame on a phone, in ${lang} and ${colorScheme}`, () =>
      visit(
        `${name}.html?lang=${lang}`,
        async (page) => {
          const seen = await page.evaluate(() => {
            const all = (selector) => [...document.querySelectorAll(selector)];
            for (const details of all("details")) details.open = true;
            for (const select of all("select")) {
              select.selectedIndex = 1;
              select.dispatchEvent(new Event("change"));
            }
            for (const slider of all("input[type=range]")) {
              for (let value = Number(slider.min); value <= Number(slider.max); value++) {
                slider.value = value;
                slider.dispatchEvent(new Event("input"));
              }
            }
            const targets = all("a[href]").map((link) => link.getAttribute("href"));
            const leadsSomewhere = (href) =>
              /^(http|#$|\w+\.html)/.test(href) || document.getElementById(href.slice(1));
            return {
              overflow: document.documentElement.scrollWidth - window.innerWidth,
              paper: getComputedStyle(document.body).backgroundColor,
              deadLinks: targets.filter((href) => !leadsSomewhere(href)),
              emptyFigures: all(`body [lang=${document.documentElement.lang}] .figure:empty`)
                .length,
            };
          });
          assert.deepEqual(seen, { overflow: 0, paper, deadLinks: [], emptyFigures: 0 });
        },
        phone,
      ));
  }
}

test("a learner's source and output stay text in explain --html", async () => {
  const trap = `</code></script><!--<script>window.broken=1</script><img src=x onerror="window.broken=1">`;
  const source = `# ${trap}\nprint('''${trap} ''')\n`;
  writeFileSync(join(folder, "<b>&.py"), source);
  // The first three stand for all: the later ones share their figures.
  for (const problem of problems.slice(0, 3)) {
    cpkit(["explain", problem, "<b>&.py", "--html", "mine.html"]);
    await visit("mine.html", async (page, figure) => {
      assert.equal(await page.locator(".source").textContent(), source);
      assert.match(await page.locator("h1").textContent(), /^<b>&\.py/);
      assert.match(await page.locator("table").first().textContent(), /<\/code><\/script>/);
      assert.equal(await page.evaluate(() => window.broken ?? document.images.length), 0);
      await page.getByText("Step through").click();
      await figure("replay").getByRole("slider").press("End");
      assert.match(await statusOf(figure("replay")), /prints \S+\.$|\(4, 4\)$/);
    });
  }
});

test("a class's pages fit a phone, and a student's name, source and output stay text", async () => {
  const trap = `<img src=x onerror="window.broken=1">`;
  mkdirSync(join(folder, "class"));
  writeFileSync(
    join(folder, "class", `${trap}#?.c`),
    `int main() { puts(${JSON.stringify(trap)}); } // </pre>${trap}\n`,
  );
  writeFileSync(join(folder, "class", "张三.c"), `#error ${trap}\n`);
  cpkit(["grade", "maze", "class", "--out", "report", "--unconfined", "--budget", "1"]);
  const isIntact = async (page) =>
    assert.deepEqual(
      await page.evaluate(() => [document.images.length, document.documentElement.scrollWidth]),
      [0, 360],
    );
  await visit(
    "report/index.html",
    async (page) => {
      for (const name of [`${trap}#?`, "张三"]) {
        await isIntact(page);
        await page.locator(".marks").getByRole("link", { name }).click();
        assert.equal(await page.locator("h1").textContent(), `Maze: feedback for ${name}`);
        assert.ok((await page.locator(".source").textContent()).includes(trap));
        await isIntact(page);
        await page.goBack();
      }
    },
    { viewport: { width: 360, height: 700 } },
  );
});
