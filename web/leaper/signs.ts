import type { Choices } from "../choices.js";
import { type Child, html } from "../dom.js";
import { editButton } from "../edit-button.js";

const MOST_SIGNS = 12;

/** The commonest first. In a sheet or in JSON, what parts the cells is no sign. */
function listSigns(text: string): string[] {
  const counts = new Map<string, number>();
  for (const sign of text.replace(/[\s\p{M}\p{C},;"[\]]/gu, "")) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([sign]) => sign);
}

/** A switch for each sign of a diagram. `isRead` is whether the service has made a choice of its own. */
export function offerSigns({ text, marks }: Choices & { text: string }, isRead: boolean): Child[] {
  const all = listSigns(text);
  if (isRead && marks === undefined && all.length < 2) return [];
  const implied = isRead ? [["#", "1"].find((sign) => all.includes(sign)) ?? all[0]] : [];
  const chosen = marks === undefined ? implied : Array.from(marks);
  const signs = [...new Set([...all.slice(0, MOST_SIGNS), ...chosen])];
  const toggle = (sign: string): Child => {
    const isOn = chosen.includes(sign);
    const others = chosen.filter((other) => other !== sign);
    // To turn off the only one of two is to mean the other.
    const next = isOn
      ? others.length === 0 && signs.length === 2
        ? signs.filter((other) => other !== sign)
        : others
      : [...chosen, sign];
    return editButton(sign, { marks: next.join("") || undefined }, { class: "chip sign", "aria-pressed": isOn });
  };
  const label = "Signs that are squares";
  return signs.length === 0
    ? []
    : [
        html(
          "div",
          { class: "signs", role: "group", "aria-label": label },
          html("span", {}, label),
          ...signs.map(toggle),
        ),
      ];
}
