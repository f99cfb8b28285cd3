// Reads [{terrain, rules}] on standard input, and prints what the pages' search makes of each.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

const file = new URL("../../../problems/common/figures/search.js", import.meta.url);
const source = readFileSync(file, "utf8");
const search = runInNewContext(`${source}; search`);
const jobs = JSON.parse(readFileSync(0, "utf8"));
const compared = "time route times steps popped pushed queue cell from".split(" ");
console.log(
  JSON.stringify(
    jobs.map(({ terrain, rules }) => search(terrain, rules)),
    compared,
  ),
);
