import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { armyPieces, namedPieces } from "../../src/notation/piece-names.js";
import { asTyped, Field } from "../page/controls.js";
import type { Tab } from "../page/tab.js";

// prettier-ignore
const leapers = [
  "wazir", "ferz", "dabbaba", "knight", "alfil", "threeleaper", "camel",
  "zebra", "fourleaper", "giraffe", "tripper", "antelope", "commuter", "flamingo",
];
/** In Betza's notation a doubled letter means a rider. */
const isRider = (name: string): boolean => /([A-Z])\1/.test(namedPieces[name]);

/** The menu lists every piece that the service knows by name, grouped by kind. */
const pieceMenu = {
  Leapers: leapers,
  Compounds: Object.keys(namedPieces).filter((name) => !isRider(name)),
  Riders: Object.keys(namedPieces).filter(isRider),
  "Chess, shogi, xiangqi and others": Object.keys(armyPieces),
};

/** Lets the user type any piece, or pick one by name. */
export function PieceField({ tab, isInvalid, noteId }: { tab: Tab; isInvalid: boolean; noteId: string }): VNode {
  const { piece = "" } = tab.state;
  const typing = useRef(Symbol());
  // The menu keeps its selection only while it has the focus, which lets the arrow keys move through it.
  const [picked, setPicked] = useState("");
  return (
    <div class="field">
      <Field label="Any piece">
        <input
          type="text"
          placeholder="camel or 2,5 or fsW"
          {...asTyped}
          aria-describedby={noteId}
          aria-invalid={isInvalid}
          value={piece}
          onBlur={() => {
            typing.current = Symbol();
          }}
          onInput={({ currentTarget: { value } }) => {
            tab.edit({ piece: value || undefined }, typing.current);
          }}
        />
      </Field>
      <select
        aria-label="Pieces by name"
        value={picked === piece ? picked : ""}
        onBlur={() => {
          setPicked("");
        }}
        onChange={({ currentTarget: { value } }) => {
          setPicked(value);
          tab.edit({ piece: value || undefined });
        }}
      >
        <option value="">By name…</option>
        {Object.entries(pieceMenu).map(([label, names]) => (
          <optgroup label={label}>
            {names.map((name) => (
              <option>{name}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}
