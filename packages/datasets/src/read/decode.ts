import { RbfError } from "@rbf/core";
import { prepend, type TextLayout } from "./block.js";
import { joinBytes, type Piece } from "./bytes.js";

/** Left to choose among all encodings, the detector misreads one small table in five. */
const USUAL_ENCODINGS = ["utf-8", "windows-1252"];

/** What decoding has learned so far. */
export type Decoding = { -readonly [Key in keyof TextLayout]: TextLayout[Key] };

/**
 * The pieces as text with every line end as \n. ASCII is the same in either usual encoding, so
 * the choice waits for the first other byte, however far down a stream that is.
 */
export function decode(
  pieces: AsyncGenerator<Piece<Uint8Array>>,
  given: string | undefined,
  found: Decoding,
  notices: string[],
): AsyncGenerator<Piece<string>, void> {
  async function* texts() {
    let isFirst = true;
    for await (const piece of pieces) {
      const content = given ? undefined : asciiText(piece.content);
      if (content !== undefined) yield { content, last: piece.last };
      else {
        // The piece may end inside the one character that tells the encoding.
        const next = piece.last ? undefined : ((await pieces.next()).value as Piece<Uint8Array>);
        const sample = next ? joinBytes([piece.content, next.content]) : piece.content;
        const decoder = await openDecoder(sample, isFirst);
        for await (const { content, last } of prepend(piece, next ? prepend(next, pieces) : [])) {
          yield {
            content: refusing(found.encoding, () => decoder.decode(content, { stream: !last })),
            last,
          };
        }
      }
      isFirst = false;
    }
  }

  async function openDecoder(sample: Uint8Array, isStart: boolean) {
    const { TextDecoder, getBOMEncoding } = await import("@exodus/bytes/encoding.js");
    const marked = isStart ? getBOMEncoding(sample) : null;
    const encoding = marked ?? given ?? (await detectEncoding(sample));
    const decoder = refusing(encoding, () => new TextDecoder(encoding, { fatal: true }));
    found.encoding = decoder.encoding;
    found.byteOrderMark = marked !== null;
    if (!given && decoder.encoding !== "utf-8") {
      const doubt = marked ? "" : " If its letters look wrong, name its encoding.";
      notices.push(`The file is not UTF-8, and was read as ${decoder.encoding}.${doubt}`);
    }
    return decoder;
  }

  return withPlainLineEnds(texts(), found);
}

function asciiText(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes);
  return text.length === bytes.length && !text.includes("\uFFFD") ? text : undefined;
}

async function detectEncoding(bytes: Uint8Array): Promise<string> {
  const { detect } = await import("jschardet");
  // It looks at 200 kB at most, and would take a header such as "BMI" for a bitmap's signature.
  const sample = bytes.subarray(bytes.findIndex((byte) => byte > 127));
  return detect(sample, { detectEncodings: USUAL_ENCODINGS }).encoding ?? "utf-8";
}

function refusing<Result>(encoding: string | undefined, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (cause) {
    const message =
      `The file cannot be read as text in the encoding "${encoding}". ` +
      "Name its encoding, or save it as UTF-8.";
    throw new RbfError("bad-data", message, { option: "encoding", cause });
  }
}

async function* withPlainLineEnds(
  pieces: AsyncIterable<Piece<string>>,
  found: Decoding,
): AsyncGenerator<Piece<string>, void> {
  let afterReturn = false;
  for await (const { content, last } of pieces) {
    found.lineEnd ??= /\r\n?|\n/.exec(content)?.[0] as TextLayout["lineEnd"];
    const text: string = afterReturn && content.startsWith("\n") ? content.slice(1) : content;
    afterReturn = text.endsWith("\r");
    yield { content: text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text, last };
  }
}
