export { serveStdio, type ServerOptions } from "./stdio.js";
