// What a reader sees who has picked Chinese.
/* global document */
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cpkit, folder, problems, sourcePath, visit } from "./browser.js";

/** Runs in a page: all that it shows or says, unfolded and at every step, apart from code. */
function proseShown() {
  for (const part of document.querySelectorAll("details")) part.open = true;
  const isCode = (node) => node.parentElement.closest("pre, code, script, style, textarea");
  const texts = new Set([document.title]);
  const collect = (root) => {
    const walker = document.createTreeWalker(root, 4);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (!isCode(node) && node.parentElement.checkVisibility()) texts.add(node.data);
    }
    for (const part of root.querySelectorAll("[aria-label], [title], option")) {
      texts.add(part.getAttribute("aria-label") ?? part.getAttribute("title") ?? part.textContent);
    }
  };
  collect(document.body);
  for (const slider of document.querySelectorAll("[data-figure] input[type=range]")) {
    for (let step = 0; step < 30 && slider.value !== slider.max; step++) {
      slider.stepUp();
      slider.dispatchEvent(new Event("input"));
      collect(slider.closest("[data-figure]"));
    }
  }
  return [...texts];
}

/** Three words in a row, of which one is among those that few sentences lack. */
const isEnglish = (text) =>
  (text.match(/(?<![-\w./])[A-Za-z]+(?:,? [a-z]+){2,}\b/g) ?? []).some((run) =>
    /\b(the|a(?= )|an|is|are|it|its|of|to|and|on|with|your?|no|that|this|each|at)\b/i.test(run),
  );

const englishOn = async (page) => (await page.evaluate(proseShown)).filter(isEnglish);

/** The page opens in Chinese alone, and its switch leads to English. */
async function expectChinese(address) {
  await visit(address, async (page) => {
    assert.deepEqual(await englishOn(page), [], address);
    await page.getByRole("button", { name: "English" }).click();
    assert.notDeepEqual(await englishOn(page), [], address);
    assert.doesNotMatch(await page.locator("main").innerText(), /\p{Script=Han}{8}/u, address);
  });
}

test("no lesson has an English sentence in Chinese", async () => {
  cpkit(["study", "--out", "zh", "--lang", "zh"]);
  const pages = readdirSync(join(folder, "zh"));
  assert.ok(pages.length > problems.length);
  for (const page of pages) await expectChinese(`zh/${page}`);
});

test("nor has an explanation", async () => {
  for (const [problem, solution] of [
    ["rescue", "guards_free"],
    ["warp", "short_warp"],
  ]) {
    cpkit(["explain", problem, solution, "--budget", "1", "--html", "zh.html", "--lang", "zh"]);
    await expectChinese("zh.html");
  }
});

test("nor have a class's pages, and feedback follows the choice made in the report", async () => {
  mkdirSync(join(folder, "3B"));
  copyFileSync(sourcePath("problems/maze/naive_bfs.cpp"), join(folder, "3B", "ann.cpp"));
  writeFileSync(join(folder, "3B", "bo.py"), "print({}[input()])\n");
  writeFileSync(join(folder, "3B", "cy.docx"), "");
  const grade = ["grade", "maze", "3B", "--out", "3B-report", "--unconfined", "--budget", "1"];
  cpkit([...grade, "--lang", "zh"]);
  for (const page of ["index", "feedback/ann", "feedback/bo", "feedback/cy"]) {
    await expectChinese(`3B-report/${page}.html`);
  }

  cpkit(grade);
  await visit("3B-report/index.html", async (page) => {
    await page.getByRole("button", { name: "中文" }).click();
    await page.locator(".marks").getByRole("link", { name: "ann" }).click();
    assert.equal(await page.locator("h1").innerText(), "迷宫问题：给 ann 的反馈");
    assert.equal(await page.title(), "迷宫问题：给 ann 的反馈");
  });
});

test("a tooltip follows the switch", () =>
  visit("rescue.html", async (page) => {
    const verdict = page.locator("#solution-naive_bfs .verdict").first();
    assert.equal(await verdict.getAttribute("title"), "Wrong answer");
    await page.getByRole("button", { name: "中文" }).click();
    assert.equal(await verdict.getAttribute("title"), "答案错误");
  }));
