import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { TextDocument } from "vscode-languageserver-textdocument";
import {
  createMessageConnection,
  type ClientCapabilities,
  type CodeAction,
  type CompletionItem,
  type Diagnostic,
  type InitializeResult,
  type MarkupContent,
  type MessageActionItem,
  type PublishDiagnosticsParams,
  type ServerCapabilities,
  type ShowMessageRequestParams,
  type WorkspaceEdit,
} from "vscode-languageserver/node";

const BIN = fileURLToPath(new URL("../../bin/skillcheck.js", import.meta.url));
const PATIENCE_MS = 60_000;
const CAPABLE: ClientCapabilities = {
  workspace: { configuration: true, workspaceFolders: true },
  textDocument: {
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } }, isPreferredSupport: true },
    completion: { completionItem: { documentationFormat: ["markdown"] } },
    hover: { contentFormat: ["markdown", "plaintext"] },
    publishDiagnostics: { codeDescriptionSupport: true },
  },
};

export interface EditorOptions {
  readonly initializationOptions?: unknown;
  /** What the editor can do. By default, all that the server makes use of. */
  readonly capabilities?: ClientCapabilities;
  /** What the editor answers when the server asks for its settings. */
  readonly settings?: unknown;
  /** What the user does with a question. By default, dismisses it. */
  readonly answer?: (question: ShowMessageRequestParams) => MessageActionItem | undefined | Promise<undefined>;
  /** Relative to the root. By default the root itself. */
  readonly folders?: readonly string[];
}

/** An editor that talks to the built command over real stdio. Files are named relative to `root`; lines start at 0. */
export class Editor {
  readonly messages: string[] = [];
  readonly questions: string[] = [];
  /** The edits that the server asked the editor to make. */
  readonly edits: WorkspaceEdit[] = [];
  /** What the server said that it can do. */
  offered: ServerCapabilities = {};
  stderr = "";
  readonly #root: string;
  readonly #server;
  readonly #connection;
  readonly #events = new EventEmitter();
  readonly #documents = new Map<string, TextDocument>();
  readonly #published = new Map<string, PublishDiagnosticsParams>();

  /** Starts the server and tells it nothing. `start` also initializes it. */
  constructor(root: string, { settings, answer }: EditorOptions = {}) {
    this.#root = root;
    this.#server = spawn(process.execPath, [BIN, "lsp", "--stdio"], { cwd: root });
    this.#server.stderr.on("data", (chunk: Buffer) => this.#note(() => (this.stderr += chunk.toString())));
    const connection = (this.#connection = createMessageConnection(this.#server.stdout, this.#server.stdin));
    connection.onNotification("textDocument/publishDiagnostics", (published: PublishDiagnosticsParams) =>
      this.#note(() => this.#published.set(published.uri, published)),
    );
    connection.onNotification("window/showMessage", ({ message }: { message: string }) =>
      this.#note(() => this.messages.push(message)),
    );
    connection.onRequest("window/showMessageRequest", (question: ShowMessageRequestParams) => {
      this.#note(() => this.questions.push(question.message));
      return answer?.(question) ?? null;
    });
    connection.onRequest("workspace/configuration", () => [settings ?? null]);
    connection.onRequest("workspace/applyEdit", ({ edit }: { edit: WorkspaceEdit }) => {
      this.edits.push(edit);
      return { applied: true };
    });
    connection.listen();
  }

  static async start(root: string, options: EditorOptions = {}): Promise<Editor> {
    const editor = new Editor(root, options);
    const { initializationOptions, folders = ["."], capabilities = CAPABLE } = options;
    const workspaceFolders = folders.map((name) => ({ name, uri: editor.uriOf(name) }));
    const parameters = { processId: null, rootUri: null, workspaceFolders, capabilities, initializationOptions };
    editor.offered = (await editor.request<InitializeResult>("initialize", parameters)).capabilities;
    editor.notify("initialized", {});
    return editor;
  }

  uriOf(file: string): string {
    return pathToFileURL(join(this.#root, file)).href;
  }

  textOf(file: string): string {
    return this.#documentOf(file).getText();
  }

  notify(method: string, parameters: object): void {
    void this.#connection.sendNotification(method, parameters);
  }

  request<Answer>(method: string, ...parameters: object[]): Promise<Answer> {
    return this.#connection.sendRequest(method, ...parameters);
  }

  /** Gives the first diagnostics for the text. */
  open(file: string, text = readFileSync(join(this.#root, file), "utf8")): Promise<Diagnostic[]> {
    const uri = this.uriOf(file);
    this.#documents.set(file, TextDocument.create(uri, "markdown", 1, text));
    this.notify("textDocument/didOpen", { textDocument: { uri, languageId: "markdown", version: 1, text } });
    return this.diagnostics(file);
  }

  /** Replaces the unsaved text, and gives the first diagnostics for it. */
  change(file: string, text: string): Promise<Diagnostic[]> {
    const { uri, version } = TextDocument.update(
      this.#documentOf(file),
      [{ text }],
      this.#documentOf(file).version + 1,
    );
    this.notify("textDocument/didChange", { textDocument: { uri, version }, contentChanges: [{ text }] });
    return this.diagnostics(file);
  }

  apply(file: string, { edit }: CodeAction): Promise<Diagnostic[]> {
    return this.change(file, TextDocument.applyEdits(this.#documentOf(file), edit?.changes?.[this.uriOf(file)] ?? []));
  }

  /** Tells the server of a save. Writing the file is the caller's part. */
  saved(file: string): void {
    this.notify("textDocument/didSave", { textDocument: { uri: this.uriOf(file) } });
  }

  close(file: string): Promise<Diagnostic[]> {
    this.#documents.delete(file);
    this.notify("textDocument/didClose", { textDocument: { uri: this.uriOf(file) } });
    return this.diagnostics(file);
  }

  /** Waits for diagnostics of the file's latest version that `accept` takes. */
  async diagnostics(file: string, accept: (found: Diagnostic[]) => boolean = () => true): Promise<Diagnostic[]> {
    const latest = (): PublishDiagnosticsParams | undefined => this.#published.get(this.uriOf(file));
    await this.until(() => {
      const published = latest();
      const version = this.#documents.get(file)?.version;
      return published !== undefined && published.version === version && accept(published.diagnostics);
    });
    return latest()?.diagnostics ?? [];
  }

  async until(isSo: () => boolean): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!isSo()) {
      await once(this.#events, "news", { signal }).catch(() => {
        const known = { published: [...this.#published.values()], messages: this.messages, stderr: this.stderr };
        throw new Error(`The server never got there: ${JSON.stringify(known)}`);
      });
    }
  }

  actions(file: string, line: number, only?: string[]): Promise<CodeAction[]> {
    const position = { line, character: 0 };
    const context = { diagnostics: [], only };
    return this.#ask("codeAction", file, { range: { start: position, end: position }, context });
  }

  async hover(file: string, line: number, character: number): Promise<string | undefined> {
    const hover = await this.#ask<{ contents: MarkupContent } | null>("hover", file, { position: { line, character } });
    return hover?.contents.value;
  }

  completions(file: string, line: number, character: number): Promise<CompletionItem[]> {
    return this.#ask("completion", file, { position: { line, character } });
  }

  /** Ends the session as the protocol asks, and gives the server's exit code. */
  async stop(): Promise<number | null> {
    if (this.#server.exitCode === null) {
      const exited = once(this.#server, "exit");
      // It is refused where a test has asked for it already. The exit code tells whether one was taken.
      await this.request("shutdown").catch(() => undefined);
      await this.#connection.sendNotification("exit");
      await exited;
    }
    this.#connection.dispose();
    return this.#server.exitCode;
  }

  #ask<Answer>(method: string, file: string, parameters: object): Promise<Answer> {
    const textDocument = { uri: this.uriOf(file) };
    return this.request(`textDocument/${method}`, { textDocument, ...parameters });
  }

  #documentOf(file: string): TextDocument {
    const document = this.#documents.get(file);
    if (!document) throw new Error(`${file} is not open.`);
    return document;
  }

  #note(record: () => unknown): void {
    record();
    this.#events.emit("news");
  }
}
