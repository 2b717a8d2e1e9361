// One Python, in a worker, in a frame. The frame has no origin, so it cannot reach the page or its
// storage, and its policy lets nothing reach the network.
import { afterBeats } from '../../run/time.js';
import type { Job, News, Parts, Started } from './protocol.js';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
const MOST_START_MS = 120_000;
/** Few, since a browser may give a hidden tab only one a minute. */
const BEATS = 4;

// A frame with no origin starts a worker only from a data: address, and those must be short.
const IN_WORKER = `onmessage = ({ ports: [port] }) => {
  port.onmessage = ({ data: parts }) =>
    import('data:text/javascript;charset=utf-8,' + encodeURIComponent(parts.script))
      .then(({ serve }) => serve(port, parts))
      .catch((error) => port.postMessage({ failure: String(error).slice(0, 200) }));
}`;
const IN_FRAME = `onmessage = ({ ports: [port, alarm] }) => {
  onmessage = null;
  const fail = (why) => alarm.postMessage({ failure: why || 'the browser would not start a worker' });
  try {
    self.worker = new Worker("data:text/javascript,${encodeURIComponent(IN_WORKER)}", { type: 'module' });
    worker.onerror = ({ message }) => fail(message);
    worker.postMessage(null, [port]);
  } catch (error) {
    fail(String(error));
  }
}`;

export class PythonFrame {
  /** Rejects if Python does not start. The first Python gives its snapshot. */
  readonly started: Promise<ArrayBuffer | undefined>;

  private readonly frame = document.createElement('iframe');
  private readonly talk = new MessageChannel();
  private readonly alarm = new MessageChannel();
  private settle: (json: string | undefined) => void = () => {};
  private onNews: ((news: News) => void) | undefined;

  constructor(parts: Parts) {
    const { frame, talk, alarm } = this;
    frame.hidden = true;
    frame.sandbox.add('allow-scripts');
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${IN_FRAME}</script>`;
    frame.onload = () => frame.contentWindow?.postMessage(null, '*', [talk.port2, alarm.port2]);
    this.started = new Promise((resolve, reject) => {
      const hear = (started: Started): void => {
        cancel();
        alarm.port1.close();
        talk.port1.onmessage = ({ data }) => {
          if (this.onNews && Array.isArray(data)) this.onNews(data as unknown as News);
          else this.settle(typeof data === 'string' ? data : '');
        };
        if ('failure' in started) {
          this.close();
          reject(new Error(started.failure));
        } else resolve(started.snapshot);
      };
      const giveUp = (): void => hear({ failure: 'it took over two minutes' });
      const cancel = afterBeats(MOST_START_MS, giveUp, MOST_START_MS / BEATS);
      talk.port1.onmessage = alarm.port1.onmessage = ({ data }) => hear(data);
    });
    document.body.append(frame);
    talk.port1.postMessage(parts);
  }

  load(job: Job): void {
    this.talk.port1.postMessage(job);
  }

  /** Undefined if there is no answer in time, or the sandbox is closed first. */
  ask(json: string, timeoutMs: number, onNews?: (news: News) => void): Promise<string | undefined> {
    this.onNews = onNews;
    return new Promise((resolve) => {
      const cancel = afterBeats(timeoutMs, () => resolve(undefined), timeoutMs / BEATS);
      this.settle = (answer) => {
        cancel();
        resolve(answer);
      };
      this.talk.port1.postMessage(json);
    });
  }

  /** The browser ends a worker whose frame is gone, whatever it is doing. */
  close(): void {
    this.frame.remove();
    this.talk.port1.close();
    this.settle(undefined);
  }
}
