import type { Warning } from "../../schemas/common.js";

/** What was assumed or passed over in one request. Warnings with the same code are joined into one. */
export class Warnings {
  readonly list: Warning[];

  constructor(earlier: readonly Warning[] = []) {
    this.list = earlier.map((warning) => ({ ...warning }));
  }

  add(code: Warning["code"], detail: string): void {
    const earlier = this.list.find((warning) => warning.code === code);
    if (earlier === undefined) this.list.push({ code, detail });
    else earlier.detail += ` ${detail}`;
  }
}
