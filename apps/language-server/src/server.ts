import { visibleLine } from "@skillcheck/core";
import {
  CodeActionKind,
  DidChangeWatchedFilesNotification,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
  WorkspaceEdit,
  type ClientCapabilities,
  type Connection,
  type ServerCapabilities,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Checker } from "./checker.js";
import { actionFormFor, APPLY_EDIT, codeActionsFor, FIX_ALL } from "./code-actions.js";
import { completionsAt } from "./completion.js";
import { diagnosticOf } from "./diagnostics.js";
import { hoverAt } from "./hover.js";
import { markupFor } from "./markup.js";
import { OpenFiles } from "./open-files.js";
import { Trust } from "./trust.js";
import { Workspace } from "./workspace.js";

function capabilitiesFor(client: ClientCapabilities): ServerCapabilities {
  const form = actionFormFor(client);
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    codeActionProvider:
      form === "literal" ? { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] } : form === "command",
    ...(form === "command" && { executeCommandProvider: { commands: [APPLY_EDIT] } }),
    completionProvider: { triggerCharacters: [" ", "/"] },
    hoverProvider: true,
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
}

/** Connects the protocol's messages to their handlers. */
export function serve(connection: Connection, version: string | undefined): void {
  let client: ClientCapabilities = {};
  const documents = new TextDocuments(TextDocument);
  const files = new OpenFiles(documents);
  const trust = new Trust({
    ask: (message, answers) => connection.window.showWarningMessage(visibleLine(message), ...answers),
    onChange: () => workspace.reload(),
  });
  const workspace: Workspace = new Workspace({
    trust,
    tell: (type, message) =>
      void connection.sendNotification(ShowMessageNotification.type, { type, message: visibleLine(message) }),
    onChange: () => checker.checkAll(),
  });
  const checker: Checker = new Checker(files, workspace, {
    publish: (uri, checkedVersion, checked) =>
      void connection.sendDiagnostics({
        uri,
        version: checkedVersion,
        diagnostics: checked?.findings.map((finding) => diagnosticOf(finding, checked, client)) ?? [],
      }),
  });

  async function pullSettings(): Promise<void> {
    if (!client.workspace?.configuration) return;
    trust.configure(await connection.workspace.getConfiguration("skillcheck").catch(() => undefined));
  }

  connection.onInitialize(({ capabilities, initializationOptions, workspaceFolders, rootUri }) => {
    client = capabilities;
    trust.configure(initializationOptions);
    workspace.change(workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []), []);
    return { capabilities: capabilitiesFor(client), serverInfo: { name: "skillcheck", version } };
  });
  connection.onInitialized(() => {
    workspace.start(pullSettings());
    if (client.workspace?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) =>
        workspace.change(
          added.map(({ uri }) => uri),
          removed.map(({ uri }) => uri),
        ),
      );
    }
    if (client.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: "**/*" }] });
    }
  });
  connection.onDidChangeConfiguration(({ settings }: { settings?: { skillcheck?: unknown } | null }) => {
    if (settings?.skillcheck) trust.configure(settings.skillcheck);
    else void pullSettings();
  });
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const uris = changes.map(({ uri }) => uri);
    workspace.noteWritten(uris);
    checker.noteWritten(uris);
  });

  documents.onDidChangeContent(({ document }) => checker.noteEdit(document.uri));
  documents.onDidSave(({ document }) => {
    workspace.noteWritten([document.uri]);
    checker.noteWritten([document.uri]);
  });
  documents.onDidClose(({ document }) => checker.noteClosed(document.uri));
  documents.listen(connection);

  connection.onCodeAction(async (request) => {
    const checked = await checker.current(request.textDocument.uri);
    return checked && actionFormFor(client) ? codeActionsFor(checked, request, client) : [];
  });
  connection.onExecuteCommand(async ({ command, arguments: [edit] = [] }) => {
    if (command === APPLY_EDIT && WorkspaceEdit.is(edit)) await connection.workspace.applyEdit(edit);
  });
  connection.onHover(async ({ textDocument, position }) => {
    const checked = await checker.current(textDocument.uri);
    return checked && hoverAt(checked, position, markupFor(client.textDocument?.hover?.contentFormat));
  });
  connection.onCompletion(async ({ textDocument, position }) => {
    const checked = await checker.current(textDocument.uri);
    const markup = markupFor(client.textDocument?.completion?.completionItem?.documentationFormat);
    return checked ? completionsAt(checked, position, markup) : [];
  });
}
