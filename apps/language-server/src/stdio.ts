import { finished, Writable } from "node:stream";
import { messageOf } from "@skillcheck/core";
import { createConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { lifecycle } from "./lifecycle.js";
import { serve } from "./server.js";

export interface ServerOptions {
  /** What the server tells the editor that its version is. */
  readonly version?: string;
}

/** Serves an editor on standard input and output. It takes the process over, and ends it when the editor leaves. */
export function serveStdio({ version }: ServerOptions = {}): void {
  const writer = new StreamMessageWriter(reserveStdout());
  const connection = createConnection(new StreamMessageReader(process.stdin), writer, {
    messageStrategy: lifecycle(writer),
  });
  let exitCode = 1;
  connection.onShutdown(() => void (exitCode = 0));
  finished(process.stdin, () => process.exit(exitCode));
  // A config's code may fail long after it has loaded, in a timer or a promise.
  process.on("uncaughtException", (error) => connection.console.error(`Uncaught error: ${messageOf(error)}`));
  serve(connection, version);
  connection.listen();
}

/** Returns the only stream that still reaches stdout. What a config or a rule prints goes to stderr, which editors log. */
function reserveStdout(): Writable {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return new Writable({ write: (chunk: Uint8Array, _encoding, done) => void write(chunk, () => done()) });
}
