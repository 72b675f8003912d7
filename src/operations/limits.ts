// The limits that have no setting.

/** In a picture, an `include` list or a board drawn in text. */
export const MAX_CELLS = 100_000;
export const MAX_COMPOUND_SQUARES = 1000;
export const MAX_IDENTIFIED_TRIANGLES = 10_000;

/** A request within both of these is light: it takes a few milliseconds, and is answered on the event loop. */
export const LIGHT_BYTES = 64 * 1024;
export const LIGHT_CELLS = 1000;
