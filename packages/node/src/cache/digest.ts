import { hash } from "node:crypto";

export const digestOf = (content: string | Uint8Array): string => hash("sha256", content, "base64url");
