import { MAX_COORDINATE } from "../../../schemas/common.js";
import { quote } from "../../notation/words.js";
import { fenceHint } from "../text/line-kinds.js";

const NUMBER = /^([-+−]?)(\d+)(?:\.(\d*))?(?:e([-+]?\d{1,3}))?$/i;

export function looksNumeric(token: string): boolean {
  return NUMBER.test(token);
}

/** Returns the coordinate that a token stands for, or a sentence that says why it is not one. */
export function parseCoordinate(token: string): number | string {
  // Nearly every token is a few digits, which a loop reads in a third of the time that a pattern takes.
  for (let at = 0, value = 0; at < token.length && at < 9; at++) {
    const digit = token.charCodeAt(at) - 0x30;
    if (digit < 0 || digit > 9) break;
    value = value * 10 + digit;
    if (at === token.length - 1) return value;
  }
  if (/^-\d{1,9}$/.test(token)) return Number(token);
  const match = NUMBER.exec(token);
  if (match === null) {
    const hint = /\d,\d/.test(token) ? " Write it with no comma for decimals or thousands." : fenceHint(token);
    return `${quote(token)} is not a whole number.${hint}`;
  }
  if (/^\D?[1-9]\d{0,2}\.\d{3}$/.test(token)) {
    return `${quote(token)} may hold decimals or thousands. Write it as a plain whole number.`;
  }
  // The digits are tested as written, since a double would round a long fraction away.
  const [, sign, whole, fraction = "", exponent = "0"] = match;
  if (/[1-9]/.test((whole + fraction).slice(Math.max(0, whole.length + Number(exponent))))) {
    return `${quote(token)} is not a whole number.`;
  }
  const size = Number(`${whole}.${fraction}e${exponent}`);
  if (size > MAX_COORDINATE) return `${quote(token)} is out of range: coordinates lie within ±${MAX_COORDINATE}.`;
  return sign === "" || sign === "+" ? size : -size;
}

/** Tells `1,000` and `1 000`, which are one number each, from the pairs of a file that pads its numbers with zeros. */
export class ThousandsGuard {
  private padded = false;

  /** A sentence on the fault, if the two tokens of a pair look like one number. */
  check(x: string, y: string): string | undefined {
    this.padded ||= x.length > 2 && x.startsWith("0");
    if (this.padded || y.length !== 3 || !/^0\d\d$/.test(y) || !/^\D?[1-9]\d{0,2}$/.test(x)) return undefined;
    return `${quote(x)} and ${quote(y)} look like one number with a thousands separator. Write ${x}${y}, or drop the zeros.`;
  }
}
