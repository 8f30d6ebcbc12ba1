// Several trainers on the same rows, one after another in a worker of their own.
import { effect, signal } from "@preact/signals";
import { faultOf, type Moment, type Picture, type Study, type Values } from "../protocol.js";
import { commonTexts, watch } from "./choices.js";
import { Connection } from "./connection.js";
import { trainerValues } from "./job.js";
import { study } from "./study.js";

export interface Entrant {
  readonly moment?: Moment;
  readonly picture?: Picture;
  readonly fault?: string;
}

export const compared = signal<readonly string[]>(["regularized", "kmeans", "ols", "gradient"]);
export const entrants = signal<ReadonlyMap<string, Entrant>>(new Map());

const isOpen = watch(({ view }) => view === "compare");
const common = watch(commonTexts);
const bench = new Connection();
let lastTerms: unknown[] = [];

async function compete(
  name: string,
  options: Values,
  data: { study: Study },
): Promise<Entrant | undefined> {
  if (!(await bench.attempt((remote) => remote.start(name, options).then(() => true), data)))
    return undefined;
  for (;;) {
    const advance = await bench.attempt((remote) =>
      remote.advance({ steps: Infinity, milliseconds: Infinity }),
    );
    if (!advance) return undefined;
    const { moment } = advance;
    if (!moment) continue;
    const picture = await bench.attempt((remote) => remote.draw(moment, {}));
    return picture && { moment, picture };
  }
}

effect(() => {
  if (!isOpen.value || !study.value) return undefined;
  const [data, texts, names] = [{ study: study.value }, common.value, compared.value];
  const terms = [data.study, texts];
  if (terms.some((term, i) => term !== lastTerms[i])) entrants.value = new Map();
  lastTerms = terms;
  let isCurrent = true;
  void (async () => {
    for (const name of names.filter((each) => !entrants.peek().has(each))) {
      const entrant = await compete(name, trainerValues(name, texts), data).catch((error) => ({
        fault: faultOf(error).message,
      }));
      if (!isCurrent || !entrant) return;
      entrants.value = new Map(entrants.peek()).set(name, entrant);
    }
  })();
  return () => {
    isCurrent = false;
    bench.end();
  };
});
