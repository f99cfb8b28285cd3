// The boards that a reader paints.
/* global contest, neighbourOrders, parseGrid, rowsOf, window */
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  addressOf,
  cpkit,
  drag,
  folder,
  inputOf,
  phone,
  press,
  sourcePath,
  statusOf,
  visit,
} from "./browser.js";

test("a painted grid breaks BFS, copies out as a valid input, and lives in the address", () =>
  visit("rescue.html?grid=r@@@@/@@@@a", async (page, figure) => {
    const editor = figure("editor");
    const board = editor.getByRole("application");
    await drag(page, board, 9, 4);
    await drag(page, board, 1, 3);
    const file = await inputOf(editor);
    assert.equal(file, "1\n2 5\nrxxxa\n@@@@@\n");
    assert.equal(cpkit(["validate", "rescue", "-"], file), "standard input: valid\n");
    assert.match(await statusOf(editor), /prints 7, and the answer is 6.*24 of 24/);
    await page.reload();
    assert.equal(await inputOf(editor), file);
  }));

test("the editor works by keyboard, and the neighbour order counts", () =>
  visit("rescue.html?grid=r@/a@", async (page, figure) => {
    const editor = figure("editor");
    await editor.getByRole("application").focus();
    for (const key of ["ArrowRight", "Space", "ArrowDown", "a"]) await page.keyboard.press(key);
    assert.equal(await inputOf(editor), "1\n2 2\nrx\n@a\n");
    assert.match(await statusOf(editor), /You broke it/);
    await editor.getByLabel("Order").selectOption("down-right-left-up");
    assert.match(await statusOf(editor), /prints 2, which is right/);
    await editor.getByLabel("Columns").selectOption("3");
    assert.equal(await inputOf(editor), "1\n2 3\nrx@\n@a@\n");
  }));

test("a bad grid in the address is ignored", async () => {
  for (const grid of ["rr/aa", "<img src=x>", "ra/@", "", `r${"@".repeat(5000)}a`]) {
    await visit(`rescue.html?grid=${grid}&order=XX&lang=xx`, async (page, figure) => {
      assert.match(await inputOf(figure("editor")), /^1\n4 7\n/);
    });
  }
});

test("a painted grid is still there after leaving and pressing Back", () =>
  visit("rescue.html?grid=r@@/@@a", async (page, figure) => {
    const editor = figure("editor");
    // Back then leads to an address from before the painting.
    await page.locator(".contents a").nth(2).click();
    await editor.locator(".cell").nth(1).click({ force: true });
    await page.goto(addressOf("index.html"));
    await page.goBack();
    await page.goBack();
    await page.waitForURL(/grid=rx/);
    await page.getByRole("link", { name: "cpkit", exact: true }).click();
    await page.getByRole("link", { name: "Rescue" }).click();
    assert.equal(await inputOf(editor), "1\n2 3\nrx@\n@@a\n");
    await page.goto(addressOf("rescue.html?grid=ra"));
    assert.equal(await inputOf(editor), "1\n1 2\nra\n");
  }));

test("the knight is dragged across walls and leaves them, and a stroke is undone at once", () =>
  visit("rescue.html?grid=r%23x@%23/@@@@a", async (page, figure) => {
    const editor = figure("editor");
    const board = editor.getByRole("application");
    await drag(page, board, 0, 4);
    assert.equal(await inputOf(editor), "1\n2 5\n@#xr#\n@@@@a\n");
    await drag(page, board, 5, 8);
    assert.equal(await inputOf(editor), "1\n2 5\n@#xr#\nxxxxa\n");
    await page.keyboard.press("Control+z");
    assert.equal(await inputOf(editor), "1\n2 5\n@#xr#\n@@@@a\n");
    await press(editor, "Undo");
    assert.equal(await inputOf(editor), "1\n2 5\nr#x@#\n@@@@a\n");
    assert.ok(await editor.getByRole("button", { name: "Undo" }).isDisabled());
  }));

test("on a phone, a swipe over a board scrolls, a tap paints, and the step buttons stay", () =>
  visit(
    "rescue.html?grid=r@@@/@@@@/@@@@/@@@a",
    async (page, figure) => {
      const editor = figure("editor");
      const before = await inputOf(editor);
      const centreOf = async (target) => {
        await target.evaluate((shape) => shape.scrollIntoView({ block: "center" }));
        const { x, y, width, height } = await target.boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
      };
      const tap = await centreOf(editor.locator(".cell").nth(1));
      await page.touchscreen.tap(tap.x, tap.y);
      const tapped = before.replace("r@", "rx");
      assert.equal(await inputOf(editor), tapped);

      const { x, y } = await centreOf(editor.locator(".cell").nth(13));
      const top = await page.evaluate(() => window.scrollY);
      const device = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x, y });
      for (const up of [40, 80, 120]) await touch("touchMove", { x, y: y - up });
      await touch("touchEnd");
      await page.waitForFunction((from) => window.scrollY > from + 50, top);
      assert.equal(await inputOf(editor), tapped);

      const queues = figure("queues");
      await centreOf(queues.locator(".board").last());
      const next = await queues.getByRole("button", { name: "Next" }).boundingBox();
      assert.ok(next.y >= 0 && next.y < 20, `Next is at ${next.y}`);
    },
    phone,
  ));

test("a grid of one row shows its size, and cannot shrink to one cell", () =>
  visit("rescue.html?grid=rx@a", async (page, figure) => {
    const editor = figure("editor");
    assert.equal(await editor.getByLabel("Rows").inputValue(), "1");
    assert.equal(await editor.getByLabel("Columns").locator("option").first().textContent(), "2");
    await editor.getByLabel("Columns").selectOption("2");
    assert.equal(await inputOf(editor), "1\n1 2\nra\n");
  }));

/** Runs in a lesson: what its editor makes of seeded grids, small and full of everything. */
function playSeededGrids({ problem, count }) {
  const game = window[`${problem}Game`]();
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const fillers = game.symbols.map(({ symbol }) => symbol).filter((s) => !game.ends.includes(s));
  const found = { right: [], wrong: [] };
  while (found.right.length < count || found.wrong.length < count) {
    const cols = 1 + below(7);
    const cells = Array.from({ length: cols * (game.square ? cols : 1 + below(6)) }, () =>
      below(3) === 0 ? game.floor : fillers[below(fillers.length)],
    );
    for (const end of game.ends) cells[below(cells.length)] = end;
    const grid = parseGrid(game, rowsOf({ cols, cells }).join("/"));
    if (!grid) continue;
    grid.number = below(4);
    const { printed, answer, fault } = contest(game, grid, neighbourOrders[0]);
    const input = game.inputOf(grid, rowsOf(grid));
    found[fault ? "wrong" : "right"].push({ input, printed, answer, fault });
  }
  return [...found.right.slice(0, count), ...found.wrong.slice(0, count)];
}

// For each lesson: a grid, a cell whose painting breaks every order, and what is said then.
for (const [problem, grid, cell, verdict] of [
  ["rescue", "rx@xa/@@@@@", 2, /prints 7, and the answer is 6/],
  ["chakra", "@**%23%2B/***%23%23&number=1", 1, /prints -1, and the answer is 6/],
  ["keys", "KS.ST/...../%23%23%23%23%23/...../.....", 2, /prints 7, and the answer is 6/],
  ["warp", "S%23G", 1, /prints 1, and the answer is 0/],
  ["monsters", "%23../%23A%23/%23%23%23", 2, /YES 1 U, and a monster can be waiting at \(0, 1\)/],
]) {
  test(`${problem}'s editor gives the kit's answers, and naive_bfs.cpp's`, () =>
    visit(`${problem}.html?grid=${grid}`, async (page, figure) => {
      const editor = figure("editor");
      assert.match(await statusOf(editor), /which is right/);
      await editor.locator(".cell").nth(cell).click({ force: true });
      assert.match(await statusOf(editor), verdict);
      assert.match(await statusOf(editor), /24 of 24/);

      // The page's outputs serve as the answers, so one call tries a program on every grid.
      const games = await page.evaluate(playSeededGrids, { problem, count: 20 });
      for (const [solution, output] of [
        ["reference", "answer"],
        ["naive_bfs", "printed"],
      ]) {
        const tests = join(folder, `${problem}-${solution}`);
        mkdirSync(tests);
        games.forEach((game, index) => {
          writeFileSync(join(tests, `${index}.in`), game.input);
          writeFileSync(join(tests, `${index}.ans`), `${game[output]}\n`);
        });
        const program = sourcePath(`problems/${problem}/${solution}.cpp`);
        const result = JSON.parse(cpkit(["test", program, "--data", tests, "--json"]));
        assert.deepEqual([result.verdict, result.tests.length], ["AC", games.length]);
      }
      cpkit(["validate", problem, ...games.map((_, index) => `${problem}-reference/${index}.in`)]);
      for (let index = 0; index < games.length; index += 4) {
        const files = ["in", "ans"].map((ending) => `${problem}-naive_bfs/${index}.${ending}`);
        const check = () => cpkit(["check", problem, ...files]);
        if (games[index].fault) assert.throws(check, { status: 1 });
        else check();
      }
    }));
}

test("Keys refuses a sixth snake", () =>
  visit("keys.html?grid=KSS/SSS/..T", async (page, figure) => {
    await figure("editor").locator(".cell").nth(6).click({ force: true });
    assert.match(await statusOf(figure("editor")), /at most 5 snakes/);
    assert.equal(await inputOf(figure("editor")), "3 0\nKSS\nSSS\n..T\n0 0\n");
  }));
