// A lesson as a whole: its language, its links and its layout.
/* global document, getComputedStyle, window */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  addressOf,
  folder,
  inputOf,
  nextStop,
  phone,
  press,
  problems,
  statusOf,
  visit,
} from "./browser.js";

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

test("Back keeps the language that was chosen last", () =>
  visit("index.html?lang=en", async (page) => {
    const language = () => page.locator("html").getAttribute("lang");
    await page.getByRole("link", { name: "Maze" }).click();
    await press(page, "中文");
    await page.goBack();
    assert.equal(await language(), "zh");
    await page.getByRole("link", { name: "拯救行动" }).click();
    await page.goBack();
    assert.equal(await language(), "zh");
    // As in a new tab.
    await page.evaluate(() => window.sessionStorage.clear());
    await page.goto(addressOf("warp.html"));
    assert.equal(await language(), "zh");
    await page.goto(addressOf("warp.html?lang=en"));
    assert.equal(await language(), "en");
    // The driver turns off the cache of live pages, so a return from it is acted out.
    await page.evaluate(() => {
      window.sessionStorage.setItem("cpkit site lang", "zh");
      window.dispatchEvent(new window.PageTransitionEvent("pageshow", { persisted: true }));
    });
    assert.equal(await language(), "zh");
  }));

test("a page keeps its own language until the reader chooses", () => {
  const html = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(join(folder, "own.html"), html.replace('<html lang="en">', '<html lang="zh">'));
  return visit("own.html", async (page) => {
    assert.equal(await page.locator("header [aria-pressed=true]").textContent(), "中文");
  });
});

test("switching language keeps each step, choice and painted cell", () =>
  visit("rescue.html?grid=r@/@a", async (page, figure) => {
    await press(figure("predict"), "7");
    await figure("fixes").getByLabel("Fix").selectOption({ index: 1 });
    await nextStop(figure("fixes"));
    await press(figure("editor"), "Wall #");
    await figure("editor").locator(".cell").nth(1).click({ force: true });
    await press(page, "中文");
    assert.match(await statusOf(figure("predict")), /不是 7/);
    assert.match(await statusOf(figure("fixes")), /反复松弛的队列.*在这里分开/);
    await figure("editor").locator(".cell").nth(2).click({ force: true });
    assert.equal(await inputOf(figure("editor")), "1\n2 2\nr#\n#a\n");
  }));

test("each lesson ends with links to its neighbours", () =>
  visit(`${problems[0]}.html?lang=zh`, async (page) => {
    assert.equal(await page.locator("[rel=prev]").count(), 0);
    await page.getByRole("link", { name: "下一课" }).click();
    await page.waitForURL(addressOf(`${problems[1]}.html?lang=zh`));
    await page.getByRole("link", { name: "上一课" }).click();
    await page.waitForURL(addressOf(`${problems[0]}.html?lang=zh`));
    for (const problem of problems) {
      const html = readFileSync(join(folder, `${problem}.html`), "utf8");
      const [, ...ways] = html.match(/class="neighbours"><a rel="(\w+)".*<a rel="(\w+)"/);
      assert.notDeepEqual(ways, ["index", "index"]);
    }
  }));

for (const name of ["index", "your-own-bug", ...problems]) {
  for (const [lang, colorScheme, paper] of [
    ["en", "light", "rgb(253, 252, 249)"],
    ["zh", "dark", "rgb(21, 24, 30)"],
  ]) {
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
              /^(http|#$|[\w-]+\.html)/.test(href) || document.getElementById(href.slice(1));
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
        { ...phone, colorScheme },
      ));
  }
}
