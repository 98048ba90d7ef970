export const MEASURED = "Measured on the real hosts, as docs/plugins.md describes";
