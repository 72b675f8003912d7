import type { Choices } from "../choices.js";
import { type Child, html } from "../dom.js";
import { editButton } from "../edit-button.js";

const MAX_SIGNS = 12;

/** Lists the characters that could mean a square, commonest first. The separators of CSV and JSON are left out. */
function listSigns(text: string): string[] {
  const counts = new Map<string, number>();
  for (const sign of text.replace(/[\s\p{M}\p{C},;"[\]]/gu, "")) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([sign]) => sign);
}

/** Makes a toggle button for each sign of a diagram. `isRead` means that the service has picked a sign itself. */
export function offerSigns({ text, marks }: Choices & { text: string }, isRead: boolean): Child[] {
  const all = listSigns(text);
  if (isRead && marks === undefined && all.length < 2) return [];
  const implied = isRead ? [["#", "1"].find((sign) => all.includes(sign)) ?? all[0]] : [];
  const chosen = marks === undefined ? implied : Array.from(marks);
  const signs = [...new Set([...all.slice(0, MAX_SIGNS), ...chosen])];
  const toggle = (sign: string): Child => {
    const isOn = chosen.includes(sign);
    const others = chosen.filter((other) => other !== sign);
    // If there are two signs, turning off the only chosen one chooses the other.
    const rest = others.length === 0 && signs.length === 2 ? signs.filter((other) => other !== sign) : others;
    const next = isOn ? rest : [...chosen, sign];
    return editButton(sign, { marks: next.join("") || undefined }, { class: "chip sign", "aria-pressed": isOn });
  };
  const label = "Signs that are squares";
  const group = { class: "signs row", role: "group", "aria-label": label };
  return signs.length === 0 ? [] : [html("div", group, html("span", {}, label), ...signs.map(toggle))];
}
