import { StarMapBody } from "../../../schemas/common.js";
import { GridwalkError } from "../../core/errors.js";
import type { Kind } from "../../core/polyiamond/tiling/pieces.js";
import { checkBody, type Content, decodeBody, starMapBody, type tileBody } from "../body.js";
import { readOwnKind } from "../options/tiles.js";
import type { Attachment, ReadContext } from "../context.js";
import { Warnings } from "../warnings.js";
import { readStarMap, readStarMapValue, type StarMap } from "./map.js";

/** An outline, and any shapes of the caller's own: those in the body, and then those in files. */
export function readTileBody(
  body: Content<typeof tileBody>,
  context: ReadContext,
): { outline: StarMap; kinds: Kind[] } {
  const { warnings, attachments = [] } = context;
  const fromFiles = (): Kind[] => attachments.map((file) => readPieceFile(file, context));
  if (body.kind === "text") return { outline: readStarMap(body, warnings), kinds: fromFiles() };
  const { value } = body;
  if (typeof value === "string" || !("pieces" in value))
    return { outline: readStarMap({ kind: "json", value }, warnings), kinds: fromFiles() };

  const outline =
    "map" in value ? readStarMapValue(value.map, "/map", warnings) : readStarMapValue(value.cells, "/cells", warnings);
  const kinds = value.pieces.map((piece, i) => {
    const pointer = `/pieces/${i}/map`;
    return within(`In the piece at ${pointer}:`, pointer, warnings, (own) =>
      readOwnKind(readStarMapValue(piece.map, pointer, own), piece),
    );
  });
  return { outline, kinds: [...kinds, ...fromFiles()] };
}

function readPieceFile({ where, name, bytes }: Attachment, { maxSquares, warnings }: ReadContext): Kind {
  return within(`In ${where}:`, undefined, warnings, (own) => {
    const body = checkBody(
      decodeBody({ kind: "bytes", bytes, channel: "local" }, starMapBody, maxSquares),
      StarMapBody,
    );
    if (body.kind === "refused") throw body.error;
    for (const { code, detail } of body.warnings ?? []) own.add(code, detail);
    return readOwnKind(readStarMap(body as Content<typeof starMapBody>, own), { name });
  });
}

/** A request holds several maps, so each error and warning about a piece is prefixed with which piece it is. */
function within(where: string, pointer: string | undefined, warnings: Warnings, read: (own: Warnings) => Kind): Kind {
  const own = new Warnings();
  try {
    const kind = read(own);
    for (const { code, detail } of own.list) warnings.add(code, `${where} ${detail}`);
    return kind;
  } catch (error) {
    if (!(error instanceof GridwalkError)) throw error;
    const place = pointer === undefined ? error.place : { ...error.place, pointer };
    throw GridwalkError.from({ ...error.refusal, cause: `${where} ${error.refusal.cause}`, place });
  }
}
