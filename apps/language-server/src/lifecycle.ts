import {
  ErrorCodes,
  Message,
  type MessageStrategy,
  type MessageWriter,
  type ResponseMessage,
} from "vscode-languageserver";

const REFUSALS = {
  new: { code: ErrorCodes.ServerNotInitialized, message: "The server is not initialized yet." },
  running: { code: ErrorCodes.InvalidRequest, message: "The server is initialized already." },
  stopped: { code: ErrorCodes.InvalidRequest, message: "The server is shut down." },
} as const;

/** Lets messages through only between `initialize` and `shutdown`. Any other request gets the protocol's error. */
export function lifecycle(writer: MessageWriter): MessageStrategy {
  let state: keyof typeof REFUSALS = "new";
  return {
    handleMessage(message, next) {
      if (Message.isRequest(message)) {
        if (state !== (message.method === "initialize" ? "new" : "running")) {
          const refusal: ResponseMessage = { jsonrpc: "2.0", id: message.id, error: REFUSALS[state] };
          return writer.write(refusal);
        }
        state = message.method === "shutdown" ? "stopped" : "running";
      } else if (Message.isNotification(message) && state !== "running" && message.method !== "exit") return undefined;
      return next(message);
    },
  };
}
