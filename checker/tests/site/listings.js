// Solutions on a page, and taking them off it.
/* global document, getSelection */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { press, problems, sourcePath, visit } from "./browser.js";

test("a link unfolds its solution, highlighted and with its counterexample", () =>
  visit("rescue.html", async (page) => {
    await page.getByRole("article").getByRole("link", { name: "spfa.cpp" }).click();
    assert.ok(await page.locator("#solution-spfa .token-keyword").first().isVisible());
    const wrong = await page.locator("#solution-guards_free").textContent();
    assert.match(wrong, /WA.*Belief:.*The mistake.*Counterexample.*rxa.*to reference\.cpp/s);
  }));

const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
const codeLines = (text) => text.split("\n").filter((line) => !/^\s*(\/\/|# |#$|$)/.test(line));

test("Copy and Save give the file and confirm, and a mouse selection gives its code", () =>
  visit(
    "maze.html#solution-reference",
    async (page) => {
      const solution = page.locator("#solution-reference");
      const source = readFileSync(sourcePath("problems/maze/reference.cpp"), "utf8");
      await press(solution, "Copy");
      await solution.getByText("Copied.").waitFor();
      assert.equal(await clipboardOf(page), source);

      const [saved] = await Promise.all([page.waitForEvent("download"), press(solution, "Save")]);
      assert.equal(saved.suggestedFilename(), "reference.cpp");
      assert.equal(readFileSync(await saved.path(), "utf8"), source);
      await solution.getByText("Saved as reference.cpp.").waitFor();

      const from = await solution.locator("p:visible").first().boundingBox();
      const to = await solution.locator("pre").last().boundingBox();
      await page.mouse.move(from.x + 1, from.y + 5);
      await page.mouse.down();
      await page.mouse.move(to.x + 300, to.y + to.height - 5, { steps: 2 });
      await page.mouse.up();
      await page.keyboard.press("Control+c");
      assert.deepEqual(codeLines(await clipboardOf(page)), codeLines(source));
    },
    { viewport: { width: 1280, height: 2400 } },
  ));

test("a guide's files have their names, and can be saved", () =>
  visit("your-own-bug.html?lang=zh", async (page) => {
    const files = page.locator("[data-file]:visible");
    const names = await files.evaluateAll((all) => all.map((one) => one.dataset.file));
    assert.deepEqual(names.slice(0, 3), ["statement.md", "mine.cpp", "brute.py"]);
    const [saved] = await Promise.all([page.waitForEvent("download"), press(files.nth(2), "保存")]);
    assert.equal(saved.suggestedFilename(), "brute.py");
    assert.equal(
      readFileSync(await saved.path(), "utf8"),
      await files.nth(2).locator("pre").textContent(),
    );
  }));

/** Runs in a lesson: what each solution gives to its Copy button, and to a selection of all of it. */
function copyEveryListing() {
  let byButton, bySelection;
  navigator.clipboard.writeText = async (text) => (byButton = text);
  document.addEventListener("copy", (event) => (bySelection = event.clipboardData.getData("Text")));
  return [...document.querySelectorAll("[data-source]")].map((listing) => {
    byButton = bySelection = "";
    listing.parentElement.open = true;
    listing.querySelector("button").click();
    getSelection().selectAllChildren(listing.parentElement);
    document.execCommand("copy");
    listing.parentElement.open = false;
    return { file: listing.dataset.file, byButton, bySelection };
  });
}

/**
 * The standard headers are most of the work, so they are read once, and each program gets a
 * namespace. A lost #include would pass here, but not the comparison with the file.
 */
function compileTogether(programs) {
  const isInclude = (line) => line.startsWith("#include");
  const includes = programs.flatMap(({ code }) => code.split("\n").filter(isInclude));
  const spaces = programs.map(
    ({ name, code }, index) => `namespace listing${index} {\n#line 1 "${name}"\n${code}}\n`,
  );
  const input = [...new Set(includes), ...spaces].join("\n");
  execFileSync("g++", ["-std=c++14", "-fsyntax-only", "-w", "-x", "c++", "-"], { input });
}

test("every listing compiles as copied", async () => {
  const programs = [];
  for (const problem of problems) {
    const paths = [`problems/${problem}`, `solutions/${problem}`].flatMap((top) =>
      readdirSync(sourcePath(top), { recursive: true }).map((path) => join(top, path)),
    );
    await visit(`${problem}.html?lang=zh`, async (page) => {
      const listings = await page.evaluate(copyEveryListing);
      assert.ok(listings.length > 2);
      for (const { file, byButton, bySelection } of listings) {
        const name = paths.find((path) => basename(path) === file);
        const source = readFileSync(sourcePath(name), "utf8");
        assert.equal(byButton, source);
        assert.deepEqual(codeLines(bySelection), codeLines(source));
        if (file.endsWith(".cpp")) programs.push({ name, code: bySelection });
      }
    });
  }
  compileTogether(programs);
});
