import type { CatalogAnswer } from "../../schemas/shapes.js";
import { Client } from "../api.js";
import type { ShapeChoice } from "../choices.js";
import { html } from "../dom.js";
import { range } from "../grid/cells.js";
import { describeError } from "../page/messages.js";
import { drawThumbnail } from "./draw.js";

/** Every shape of up to this many triangles has a name. */
const MAX_NAMED_TRIANGLES = 6;
const MAX_COPIES = 36;

/** Lets the user choose the copies of each named shape. The shapes are fetched when it is first opened. */
export class ShapePicker {
  private readonly list = html("div", { class: "shapes" });
  readonly element = html("details", {}, html("summary", {}, "Choose shapes and copies"), this.list);
  private readonly menus = new Map<string, HTMLSelectElement>();
  private chosen: readonly ShapeChoice[] = [];

  constructor(private readonly change: (shapes: ShapeChoice[] | undefined) => void) {
    this.element.addEventListener("toggle", () => {
      if (this.element.open && this.menus.size === 0) void this.load();
    });
  }

  show(chosen: readonly ShapeChoice[] = []): void {
    this.chosen = chosen;
    for (const [name, menu] of this.menus)
      menu.value = String(chosen.find((shape) => shape.name === name)?.copies ?? "");
  }

  private async load(): Promise<void> {
    const ask = async (triangles: number): Promise<HTMLElement[]> => {
      const { shapes } = await new Client("").ask<CatalogAnswer>({
        path: "polyiamond/catalog",
        options: { triangles },
        hasBody: false,
      });
      return shapes.map(({ name, map }) =>
        html("label", {}, drawThumbnail(map), name ?? "", this.menuFor(name ?? "", triangles)),
      );
    };
    try {
      this.list.replaceChildren(...(await Promise.all(range(1, MAX_NAMED_TRIANGLES).map(ask))).flat());
      this.show(this.chosen);
    } catch (error) {
      this.menus.clear();
      this.list.replaceChildren(`The service gave no shapes. ${describeError(error)}`);
    }
  }

  private menuFor(name: string, triangles: number): HTMLSelectElement {
    const options = [...range(0, MAX_COPIES), "any"].map((copies) => html("option", {}, String(copies)));
    const menu = html(
      "select",
      { "aria-label": `Copies of the ${name}` },
      html("option", { value: "" }, "–"),
      ...options,
    );
    menu.addEventListener("change", () => {
      const own: ShapeChoice[] =
        menu.value === "" ? [] : [{ name, triangles, copies: menu.value === "any" ? "any" : Number(menu.value) }];
      const shapes = [...this.chosen.filter((shape) => shape.name !== name), ...own];
      this.change(shapes.length > 0 ? shapes : undefined);
    });
    this.menus.set(name, menu);
    return menu;
  }
}
