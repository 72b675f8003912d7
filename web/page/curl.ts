function quote(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** Writes the command for a POSIX shell. Text goes in a quoted here-document, where only the delimiter is special. */
export function curlCommand(url: string, body: string | File): string {
  if (typeof body !== "string") {
    return `curl ${quote(url)} -H 'Content-Type: text/plain' --data-binary ${quote(`@./${body.name}`)}`;
  }
  const lines = new Set(body.split("\n"));
  let end = "EOF";
  for (let count = 2; lines.has(end); count++) end = `EOF${count}`;
  return `curl ${quote(url)} --data-binary @- <<'${end}'\n${body}${end}`;
}
