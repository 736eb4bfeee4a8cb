// Reading a number as people type it. lessons_lib/numerals.py has the grammar and its tables.

import { course } from "./course.js";

/** The number that the text stands for: NaN for "undefined", and null if it is not one. */
export function readNumber(written) {
  const { longest, about, unit } = course.numerals;
  if (written.length > longest) return null;
  const text = written
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .toLowerCase()
    .trim()
    .replace(/\s+/g, " ")
    .replace(/[.。]+$/, "");
  if (course.numerals.undefined.includes(text)) return NaN;
  try {
    return valueOfTokens(numberTokens(text.replace(RegExp(about), "").replace(RegExp(unit), "")));
  } catch {
    return null;
  }
}

function numberTokens(text) {
  const { token, tokens } = course.numerals;
  return [...text.matchAll(RegExp(token, "g"))].flatMap(([, grouped, decimal, raised, spelled]) => {
    if (grouped) return Number(grouped.replace(/[, _]/g, ""));
    if (decimal) return Number(decimal.replace(/[,。]/, "."));
    if (raised) return ["raised", Number(raised.normalize("NFKC").replace("−", "-"))];
    return tokens[spelled] ?? "unknown";
  });
}

/** In 100 * 26 / 308 %, the sign may be for 308 or for the result. It is read if both agree. */
function valueOfTokens(tokens) {
  const [value, working] = [parseNumber([...tokens]), tokens.slice(0, -1)];
  const has = (...some) => some.some((token) => working.includes(token));
  if (!(has(100) && has("*", "-") && tokens.at(-1) === "%" && !has("%", "="))) return value;
  const isSame = Math.abs(100 * value - parseNumber(working)) <= 1e-9 * Math.abs(100 * value);
  return isSame ? value : notANumber();
}

function notANumber() {
  throw new SyntaxError();
}

/** Without the noise of binary arithmetic: 79.1 / 100 is 0.791, not 0.7909999999999999. */
function calculate(a, sign, b) {
  if (sign === "/" && a === 0 && b === 0) return NaN;
  const value = { "+": a + b, "-": a - b, "*": a * b, "/": a / b, "^": a ** b }[sign];
  if (!Number.isFinite(value)) notANumber();
  const short = Number(value.toPrecision(10));
  return Math.abs(value - short) <= 1e-13 * Math.abs(value) ? short : value;
}

/** Is the value less than one out in the figure's last decimal place? */
function roundsTo(value, figure) {
  let places = 0;
  while (places < 12 && Number(figure.toFixed(places)) !== figure) places += 1;
  return Math.abs(value - figure) < 0.999 * 10 ** -places;
}

/** Each inner function takes the tokens of one rule of the grammar, and returns their value. */
function parseNumber(tokens) {
  const { scales } = course.numerals;
  const take = (...signs) => signs.includes(tokens[0]) && tokens.shift();

  function side() {
    if (!(Number.isInteger(tokens[0]) && tokens[1] === "of")) return sum();
    const [part] = tokens.splice(0, 2);
    return calculate(part, "/", sum());
  }

  function sum(value = product()) {
    const sign = take("+", "-");
    return sign ? sum(calculate(value, sign, product())) : value;
  }

  function product(value = signed()) {
    const sign = take("*", "/");
    return sign ? product(calculate(value, sign, signed())) : value;
  }

  function signed() {
    const sign = take("+", "-");
    if (sign) return sign === "-" ? -signed() : signed();
    const value = scaled();
    if (take("raised")) return calculate(value, "^", atom());
    return take("^") ? calculate(value, "^", signed()) : value;
  }

  function scaled() {
    const value = atom();
    if (take("分之")) return calculate(atom(), "/", value);
    const scale = take(...Object.keys(scales));
    return scale ? calculate(value, "/", scales[scale]) : value;
  }

  function atom() {
    if (take("√")) return calculate(atom(), "^", 0.5);
    if (take("ln")) return calculate(Math.log(atom()), "*", 1);
    if (take("(")) {
      const value = sum();
      return take(")") ? value : notANumber();
    }
    take("$");
    const number = tokens.shift();
    return Number.isFinite(number) ? number : notANumber();
  }

  const sides = [side()];
  while (take("=")) sides.push(side());
  const figure = sides.pop();
  return tokens.length || !sides.every((value) => roundsTo(value, figure)) ? notANumber() : figure;
}
