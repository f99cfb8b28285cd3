// Figures that the kit computed, as a chart and as a table.
/* exported barChart, percentChart, datasetTable */
/* global element, shape */

/**
 * @param {Dataset} dataset
 * @param {string} corner
 * @param {(text: string) => string} name Translates a label.
 * @param {(value: number) => string} format
 */
function datasetTable({ columns, rows }, corner, name, format) {
  const head = [corner, ...columns.map(name)].map((text) => element("th", { scope: "col" }, text));
  const body = rows.map(({ label, values }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name(label)),
      ...values.map((value) => element("td", {}, format(value))),
    ),
  );
  return element("table", { class: "numbers" }, element("tr", {}, ...head), ...body);
}

/**
 * A line for each row. Lines differ in dash and marker as well as in colour.
 * @param {Dataset} dataset
 * @param {{title: string, across: string, name: (label: string) => string}} words
 */
function percentChart({ columns, rows }, { title, across, name }) {
  const x = (/** @type {number} */ index) => 56 + (index * 340) / (columns.length - 1);
  const y = (/** @type {number} */ percent) => 226 - percent * 2.1;
  const markers = ["●", "■", "▲", "◆"];

  const axes = [0, 25, 50, 75, 100].flatMap((percent) => [
    shape("line", { class: "rule", x1: 46, x2: 406, y1: y(percent), y2: y(percent) }),
    shape("text", { x: 22, y: y(percent) }, `${percent}%`),
  ]);
  const labels = columns.map((label, index) => shape("text", { x: x(index), y: 244 }, label));
  const lines = rows.map(({ values }, series) =>
    shape(
      "g",
      { class: `series-${series}` },
      shape("polyline", { points: values.map((value, index) => [x(index), y(value)]).join(" ") }),
      ...values.map((value, index) => shape("text", { x: x(index), y: y(value) }, markers[series])),
    ),
  );
  const key = rows.map(({ label }, series) =>
    element("span", { class: `series-${series}` }, `${markers[series]} ${name(label)}`),
  );
  const frame = { class: "chart", viewBox: "0 0 420 276", role: "img", "aria-label": title };
  const axisName = shape("text", { x: 226, y: 266 }, across);
  return element(
    "div",
    {},
    element("h4", {}, title),
    shape("svg", frame, ...axes, ...labels, axisName, ...lines),
    element("p", { class: "key" }, ...key),
  );
}

/**
 * One column of a dataset, on the scale of its largest value in any column.
 * @param {Dataset} dataset
 * @param {number} column
 * @param {(label: string) => string} name
 */
function barChart({ rows }, column, name) {
  const largest = Math.max(...rows.flatMap(({ values }) => values));
  const bars = rows.flatMap(({ label, values }) => {
    const bar = element("i", { style: `width: ${(80 * values[column]) / largest}%` });
    return [element("dt", {}, name(label)), element("dd", {}, bar, `${values[column]}×`)];
  });
  return element("dl", { class: "bars" }, ...bars);
}
