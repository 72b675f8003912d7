import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type ApiRequest, Client, type PictureFormat, withOptions } from "../api.js";
import { Field } from "./controls.js";
import { bodyOf, downloadBlob } from "./files.js";
import { describeError } from "./messages.js";
import type { Tab } from "./tab.js";
import { toast } from "./toast.js";

/** These requests give the picture that is most like the screen and, of something to hand out, the puzzle and its answer. */
export interface Pictures {
  shown: ApiRequest;
  puzzle?: ApiRequest;
  answer?: ApiRequest;
}

/** A search that finds nothing still has a picture, which would be no use as an answer. So this throws in its place. */
export async function checkAnswer(client: Client, request: ApiRequest): Promise<void> {
  const { exists, reason } = await client.ask<{ exists?: boolean | null; reason?: { detail: string } }>(request);
  if (exists === false) throw new Error(`The puzzle has no answer. ${reason?.detail ?? ""}`);
  if (exists === null) throw new Error("No answer was found in the time.");
}

export function PictureBox({ tab, pictures }: { tab: Tab; pictures: Pictures | undefined }): VNode {
  const { state } = tab;
  const { view, title = "", scale, ink = false } = state;
  const scaleField = useRef<HTMLInputElement>(null);
  // While the field is being typed in, it may hold what is not yet a number.
  useLayoutEffect(() => {
    if (scaleField.current && document.activeElement !== scaleField.current)
      scaleField.current.value = String(scale ?? "");
  }, [scale]);

  const deliver = async (format: PictureFormat): Promise<void> => {
    if (pictures === undefined) return;
    if (!scaleField.current?.validity.valid) {
      toast("The side of a cell must be from 1 to 100 mm.");
      return;
    }
    const request = (view && pictures[view]) ?? pictures.shown;
    const client = new Client(bodyOf(state));
    // A browser opens a window only at the press itself.
    const viewer = format === "pdf" ? open() : null;
    toast("Drawing the picture…");
    try {
      if (view === "answer" && request === pictures.answer) await checkAnswer(client, request);
      const picture = await client.picture(
        withOptions(request, { title: state.title, scale, ink: ink || undefined }),
        format,
      );
      const name = `${nameOf(request, pictures)}.${format}`;
      toast(format === "pdf" ? `${name} is ready. Print it at its actual size.` : `${name} is ready.`);
      if (viewer) viewer.location.href = URL.createObjectURL(picture);
      else downloadBlob(picture, name);
    } catch (error) {
      viewer?.close();
      toast(`There is no picture. ${describeError(error)}`);
    }
  };
  const action = (label: string, format: PictureFormat): VNode => (
    <button class="quiet" type="button" aria-disabled={pictures === undefined} onClick={() => void deliver(format)}>
      {label}
    </button>
  );
  return (
    <>
      <div class="card-head row">
        <h3>Picture</h3>
        <div class="downloads row">
          {action("Download SVG", "svg")}
          {action("Download PNG", "png")}
          {action("Print", "pdf")}
        </div>
      </div>
      <details>
        <summary>Puzzle or answer, title and scale</summary>
        <div class="stack">
          <Field label="Picture of">
            <select
              value={view ?? ""}
              disabled={pictures?.answer === undefined}
              onChange={({ currentTarget: { value } }) => {
                tab.edit({ view: value === "puzzle" || value === "answer" ? value : undefined });
              }}
            >
              <option value="">what is shown</option>
              <option value="puzzle">the puzzle</option>
              <option value="answer">the answer</option>
            </select>
          </Field>
          <Field label="Title">
            <input
              type="text"
              maxLength={200}
              autocomplete="off"
              value={title}
              onInput={({ currentTarget: { value } }) => {
                tab.edit({ title: value || undefined });
              }}
            />
          </Field>
          <Field label="Side of a cell, in mm">
            <input
              ref={scaleField}
              type="number"
              min="1"
              max="100"
              step="any"
              onInput={({ currentTarget: { value } }) => {
                tab.edit({ scale: value === "" ? undefined : Number(value) });
              }}
            />
          </Field>
          <label class="field">
            <input
              type="checkbox"
              checked={ink}
              onChange={() => {
                tab.edit({ ink: !ink || undefined });
              }}
            />{" "}
            Black lines only
          </label>
        </div>
      </details>
    </>
  );
}

/** Names a file after its route, and says whether it is the puzzle or the answer, as `tour-answer` does. */
function nameOf(request: ApiRequest, { puzzle, answer }: Pictures): string {
  const view = request === puzzle ? "-puzzle" : request === answer ? "-answer" : "";
  return request.path.slice(request.path.lastIndexOf("/") + 1) + view;
}
