// The confusion matrix, and the rates that are read from it.

import { div, html, span } from "./elements.js";
import { count, fill, weighted } from "./numbers.js";

export function matrix({ names, outcomes, words }) {
  const numbers = {};
  const heading = (side, name, role) =>
    html("div", "heading", { role }, fill(side, { name: span("name", name) }));
  const cell = (key) => {
    numbers[key] = span("count");
    const figure = div("", span("title", `${key.toUpperCase()} `), numbers[key]);
    const name = span("words", outcomes[key].name);
    return html("div", `cell ${key}`, { role: "cell", "data-cell": key }, figure, name);
  };
  const line = (...cells) => html("div", "row", { role: "row" }, cells);
  const element = html(
    "div",
    "matrix",
    { role: "table", "aria-label": words.matrix },
    line(
      html("div", "", { role: "cell" }),
      ...names.map((name) => heading(words.predicted, name, "columnheader")),
    ),
    line(heading(words.actually, names[0], "rowheader"), cell("tn"), cell("fp")),
    line(heading(words.actually, names[1], "rowheader"), cell("fn"), cell("tp")),
  );
  function show(row) {
    for (const [key, number] of Object.entries(numbers)) number.textContent = count(row[key]);
  }
  return { element, show };
}

/** Weights as a sum, such as "(2TP + FP + FN)". */
function sum(weights, first = {}) {
  const cells = ["tp", "tn", "fp", "fn"].filter((cell) => cell in weights);
  cells.sort((a, b) => (b in first) - (a in first));
  const terms = cells.map((cell) => `${weights[cell] > 1 ? weights[cell] : ""}${cell}`);
  return (terms.length > 1 ? `(${terms.join(" + ")})` : terms[0]).toUpperCase();
}

/** Outline the cells that a measure counts, and fade those that it ignores. */
function light(root, measure) {
  for (const element of root.querySelectorAll("[data-cell]")) {
    const { cell } = element.dataset;
    if (!measure) delete element.dataset.lit;
    else if (measure.part?.[cell]) element.dataset.lit = "part";
    else element.dataset.lit = !measure.whole || measure.whole[cell] ? "whole" : "no";
  }
}

/**
 * One button per rate. Pointing at one, or focusing it, lights its cells throughout `root`.
 * Pressing it keeps them lit while the line moves.
 */
export function rates(fixed, root) {
  const { words } = fixed;
  const chosen = { pointer: null, focus: null, pressed: null };
  const choose = (how, measure) => () => {
    chosen[how] = measure;
    light(root, measure ?? chosen.pointer ?? chosen.focus ?? chosen.pressed);
  };
  function press(measure) {
    chosen.focus = null;
    choose("pressed", chosen.pressed === measure ? null : measure)();
    for (const view of views)
      view.button.setAttribute("aria-pressed", view.measure === chosen.pressed);
  }
  const views = fixed.rates.map((name) => {
    const measure = fixed.measures[name];
    const [value, working] = [span("count"), span("working")];
    const attributes = { type: "button", "aria-pressed": false };
    const button = html("button", "rate", attributes, span("title", measure.title), value, working);
    button.addEventListener("pointerenter", choose("pointer", measure));
    button.addEventListener("pointerleave", choose("pointer", null));
    button.addEventListener("focus", choose("focus", measure));
    button.addEventListener("blur", choose("focus", null));
    button.addEventListener("click", () => press(measure));
    return { name, measure, value, working, button };
  });
  function show(row) {
    for (const { name, measure, value, working, button } of views) {
      const defined = !Number.isNaN(Number(row[name]));
      value.textContent = row[name];
      button.style.setProperty("--x", defined ? Math.max(0, row[name]) : 0);
      const { part, whole } = measure;
      if (!defined) working.textContent = row.tp + row.fp ? words.none_cleared : words.none_flagged;
      else if (!whole) working.textContent = words.all_cells;
      else {
        const numbers = `${count(weighted(part, row))} / ${count(weighted(whole, row))}`;
        working.textContent = `${sum(part)} / ${sum(whole, part)} = ${numbers}`;
      }
    }
  }
  return { element: div("rates", ...views.map((view) => view.button)), show };
}
