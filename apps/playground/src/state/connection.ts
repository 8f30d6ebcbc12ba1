// The page's line to a worker, which it can end and replace when a trainer will not yield.
import { wrap, type Remote } from "comlink";
import type { Study } from "../protocol.js";
import type { Files, service } from "../worker/service.js";

type Service = Remote<typeof service>;

interface Line {
  readonly worker: Worker;
  readonly remote: Service;
  readonly ready: Promise<void>;
  /** Settles the calls that wait on this worker, if it ends or fails. */
  readonly waiting: Set<(failure?: Error) => void>;
  study?: Study;
}

export class Connection {
  #line: Line | undefined;

  #open(): Line {
    const worker = new Worker(new URL("../worker/index.ts", import.meta.url), { type: "module" });
    const remote = wrap<typeof service>(worker);
    worker.onerror = () =>
      this.end(new Error("The engine could not run. It needs a current browser; try reloading."));
    return { worker, remote, ready: remote.ready(), waiting: new Set() };
  }

  /** Gives undefined if the worker was ended first. With a study, the worker is sent it if need be. */
  attempt<Result>(
    ask: (remote: Service) => Promise<Result>,
    data?: { study?: Study },
  ): Promise<Result | undefined> {
    const line = (this.#line ??= this.#open());
    return new Promise((resolve, reject) => {
      const abandon = (failure?: Error) => (failure ? reject(failure) : resolve(undefined));
      line.waiting.add(abandon);
      void line.ready
        .then(() => {
          if (data && data.study !== line.study)
            void line.remote.setStudy((line.study = data.study));
          return ask(line.remote);
        })
        .then(resolve, reject)
        .finally(() => line.waiting.delete(abandon));
    });
  }

  /** For questions that a new worker can answer just as well. */
  async ask<Result>(
    ask: (remote: Service) => Promise<Result>,
    data?: { study?: Study },
  ): Promise<Result> {
    return (await this.attempt(ask, data)) ?? this.ask(ask, data);
  }

  file<Name extends keyof Files>(name: Name, ...values: Parameters<Files[Name]>) {
    return this.ask((remote) => remote.file(name, values)) as Promise<
      Awaited<ReturnType<Files[Name]>>
    >;
  }

  end(failure?: Error): void {
    const line = this.#line;
    this.#line = undefined;
    line?.worker.terminate();
    for (const abandon of line?.waiting ?? []) abandon(failure);
  }
}

export const engine = new Connection();
