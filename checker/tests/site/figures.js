// The lessons' pictures: each stops where the wrong search goes astray, and says why.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cpkit, nextStop, press, sourcePath, statusOf, stepOf, visit } from "./browser.js";

test("a prediction comes before the answer", () =>
  visit("rescue.html", async (page, figure) => {
    assert.equal(await statusOf(figure("predict")), "");
    await press(figure("predict"), "7");
    assert.match(await statusOf(figure("predict")), /Not 7: it is 6.*2 \+ 2 \+ 2 \+ 1 = 7/);
  }));

test("the queues play, stop where they part, and step both ways", () =>
  visit("rescue.html", async (page, figure) => {
    const queues = figure("queues");
    await press(queues, "Play");
    await queues.locator(".status.alert").waitFor();
    assert.match(await statusOf(queues), /Here they part.*waits at time 1.*goes by steps/);
    assert.equal(await queues.locator(".primary").textContent(), "Play");
    assert.match(await nextStop(queues), /takes \(1, 0\) at time 1\..*out of order/);

    const lit = queues.locator(".lit").first();
    const source = readFileSync(sourcePath("problems/rescue/naive_bfs.cpp"));
    const line = source.toString().split("\n")[(await lit.getAttribute("data-line")) - 1];
    assert.equal(line.trim(), "const Visit here = queue.front();");

    await press(queues, "Back");
    assert.match(await lit.textContent(), /queue\.push/);
    assert.match(await queues.locator(".board").first().textContent(), /3!/);
    await queues.getByRole("slider").press("End");
    assert.match(await statusOf(queues), /plain queue prints 7.*priority queue prints 6/);
  }));

test("the maze's walls move, and its parents are walked back", () =>
  visit("maze.html", async (page, figure) => {
    assert.match(await statusOf(figure("race")), /DFS takes 10 steps, BFS 8\. They part at step 1/);
    assert.match(await nextStop(figure("forget")), /leaves the path: \(1, 0\)/);
    await figure("wave").getByRole("application").focus();
    for (const key of ["ArrowRight", "Space", "ArrowLeft", "ArrowDown", "Space"]) {
      await page.keyboard.press(key);
    }
    assert.match(await statusOf(figure("wave")), /never reach G/);
    await figure("parents").getByRole("slider").press("End");
    const path = cpkit(["solve", "maze"], "00010\n01010\n01000\n00110\n10110\n");
    assert.ok((await statusOf(figure("parents"))).endsWith(path.trim().replaceAll("\n", " ")));
  }));

test("Rescue's attempted fixes run beside the right search", () =>
  visit("rescue.html", async (page, figure) => {
    const fixes = figure("fixes");
    for (const [fix, why, outcome] of [
      ["The deque", /jumps ahead/, /deque prints 4\..*priority queue prints 2\./],
      ["The improving queue", /before her better time/, /prints 7\..*priority queue prints 6\./],
    ]) {
      await fixes.getByLabel("Fix").selectOption(fix);
      assert.match(await nextStop(fixes), why);
      await fixes.getByRole("slider").press("End");
      assert.match(await statusOf(fixes), outcome);
    }
  }));

test("Chakra's film stops where the searches part, and where that costs the answer", () =>
  visit("chakra.html", async (page, figure) => {
    const film = figure("film naive_bfs");
    assert.match(await nextStop(film), /Here they part.*leaves out \(0, 0\).*one mark for a cell/);
    assert.equal(await stepOf(film), "2");
    assert.match(await nextStop(film), /best route needs \(1, 1\) \[1 charge left, time 2\]/);
    const [plain, right] = await film.locator(".narration").allTextContents();
    assert.match(plain, /Turns away \(1, 1\) \[1 charge left, time 2\]/);
    assert.doesNotMatch(right, /Turns away \(1, 1\)/);
    await film.getByRole("slider").press("End");
    assert.match(await statusOf(film), /Plain BFS prints -1\..*prints 4\./);
  }));

test("Warp's two searches have different captions where they part", () =>
  visit("warp.html", async (page, figure) => {
    for (const film of [figure("film naive_bfs"), figure("film heap_marked_on_push")]) {
      assert.match(await nextStop(film), /leaves out \(0, 2\) \[warp count 0\].*free/);
      const [wrong, right] = await film.locator(".narration").allTextContents();
      assert.match(wrong, /Turns away \(0, 2\) \[warp count 0\]/);
      assert.match(right, /Adds \(0, 2\) \[warp count 0\]/);
    }
  }));

test("Monsters' boards are in the same places for both searches", () =>
  visit("monsters.html", async (page, figure) => {
    const film = figure("film you_first");
    const names = ["a: the monsters", "b: you"];
    assert.deepEqual(await film.locator(".layers small").allTextContents(), [...names, ...names]);
    assert.match(await nextStop(film), /takes \(1, 1\) \[you, time 0\].*win every tie/);
    assert.match(await nextStop(figure("film naive_bfs")), /leaves out \(0, 1\) \[the monsters/);
  }));

test("in Keys, a caption names just the cells that are marked as turned away", () =>
  visit("keys.html", async (page, figure) => {
    assert.match(await nextStop(figure("film naive_bfs")), /takes \(0, 1\).*takes \(1, 0\)/);
    const film = figure("film snakes_unmarked");
    assert.match(await nextStop(film), /leaves out \(1, 2\)/);
    assert.match(await nextStop(film), /best route needs \(2, 1\)/);
    const frames = await film.evaluate((host) => {
      const [slider, pane] = [host.querySelector("input"), host.querySelector(".film")];
      slider.value = 0;
      return Array.from({ length: Number(slider.max) }, () => {
        slider.stepUp();
        slider.dispatchEvent(new Event("input"));
        const crossed = [...pane.querySelectorAll(".board")].flatMap((board) =>
          [...board.querySelectorAll(".label")].flatMap(({ textContent }, cell) =>
            textContent.includes("×") ? [`(${Math.floor(cell / 3)}, ${cell % 3})`] : [],
          ),
        );
        const [, refusal = ""] = pane.querySelector(".narration").textContent.split("Turns away");
        return { crossed: crossed.sort(), named: (refusal.match(/\(\d, \d\)/g) ?? []).sort() };
      });
    });
    for (const { crossed, named } of frames) assert.deepEqual(named, crossed);
    assert.ok(frames.some(({ named }) => named.length > 1));
  }));
