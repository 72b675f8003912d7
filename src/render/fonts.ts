// The fonts of PNG and PDF: the two that the package ships, and those of GRIDWALK_FONTS. The machine's own are never
// used, so every machine produces the same bytes.
import type { Font } from "fontkit";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { delimiter } from "node:path";
import { badOption, SettingError } from "../core/errors.js";
import { quote } from "../notation/words.js";
import { printable, type Style } from "./picture.js";

export interface Face {
  /** These are the bytes of the whole file, which may be a collection of faces. */
  bytes: Uint8Array;
  font: Font;
  isInCollection: boolean;
  isBold: boolean;
}

/** fontkit's types leave out a font's directory of tables. */
interface FontFile {
  directory: { tables: Record<string, { offset: number; length: number }> };
}

/** A run is a stretch of text that is set in one face. */
export interface Run {
  text: string;
  face: Face;
}

/** Text that should be bold, in a face that is not, is outlined with a line of this fraction of its size. */
export const EMBOLDENING = 1 / 28;

let loaded: { fileList: string; faces: Promise<Face[]> } | undefined;

/** `fileList` is the value of GRIDWALK_FONTS. The files are read once for each thread. */
export async function loadFonts(fileList = ""): Promise<Fonts> {
  if (loaded?.fileList !== fileList) {
    const shipped = ["#font", "#bold-font"].map((name) => createRequire(import.meta.url).resolve(name));
    const files = [...shipped, ...fileList.split(delimiter).filter(Boolean)];
    loaded = { fileList, faces: Promise.all(files.map(readFaces)).then((faces) => faces.flat()) };
  }
  try {
    return new Fonts(await loaded.faces);
  } catch (error) {
    loaded = undefined;
    throw error;
  }
}

async function readFaces(file: string): Promise<Face[]> {
  const { create } = await import("fontkit");
  try {
    const bytes = await readFile(file);
    const opened = create(bytes);
    const isInCollection = "fonts" in opened;
    const fonts = isInCollection ? opened.fonts : [opened];
    // resvg reads no web font, and neither writer draws bitmaps.
    if (fonts.some((font) => font.type !== "TTF" || !("glyf" in font || "CFF " in font)))
      throw new Error("It is not a TrueType or OpenType font with outlines");
    // fontkit reads a table only when it is needed, which would be in the middle of a picture.
    const tables = fonts.flatMap((font) => Object.values((font as unknown as FontFile).directory.tables));
    if (tables.some(({ offset, length }) => offset + length > bytes.length)) throw new Error("The file is cut short");
    return fonts.map((font) => ({ bytes, font, isInCollection, isBold: font["OS/2"].usWeightClass >= 600 }));
  } catch (error) {
    throw new SettingError(
      `GRIDWALK_FONTS lists ${JSON.stringify(file)}, which cannot be used: ${(error as Error).message}.`,
    );
  }
}

export class Fonts {
  constructor(readonly faces: readonly Face[]) {}

  /** Splits a text wherever its face changes. */
  runsOf(text: string, isBold = false): Run[] {
    const runs: Run[] = [];
    for (const character of text) {
      const last = runs.at(-1);
      const face = this.faceFor(character, isBold) ?? last?.face ?? this.faces[0];
      if (last?.face === face) last.text += character;
      else runs.push({ text: character, face });
    }
    return runs;
  }

  /** Refuses a title or a caption that has a character with no font. In any other text, that character is spelt out. */
  check<Checked extends Style>(style: Checked): Checked {
    for (const option of ["title", "caption"] as const) {
      const missing = Array.from(printable(style[option] ?? "")).find((character) => this.lacks(character));
      if (missing === undefined) continue;
      throw badOption(option, `No font has the character ${quote(missing)} (${codeOf(missing)}) of the ${option}.`, [
        "Take it out of ",
        { option },
        ", or list a font file that has it in the setting GRIDWALK_FONTS.",
      ]);
    }
    const spellOut = (text: string): string =>
      text.replace(/[^ -~]/gu, (character) => (this.lacks(character) ? `[${codeOf(character)}]` : character));
    return { ...style, spellOut };
  }

  private lacks(character: string): boolean {
    return !/[\n\p{Default_Ignorable_Code_Point}]/u.test(character) && this.faceFor(character, false) === undefined;
  }

  /** Finds the first face of the right weight that has a character, or else the first of any weight. */
  private faceFor(character: string, isBold: boolean): Face | undefined {
    if (character <= "~") return this.faces[Number(isBold)];
    const having = this.faces.filter((face) => has(face, character));
    return having.find((face) => face.isBold === isBold) ?? having.at(0);
  }
}

export function has({ font }: Face, character: string): boolean {
  return font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

function codeOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}
