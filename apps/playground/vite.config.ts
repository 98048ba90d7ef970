import { defaultClientConditions, defineConfig } from "vite";

/** The worker is a blob, since only such a worker is bound by its page's policy. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // Chromium sets such attributes itself when text is typed over a selection.
  "style-src-attr 'unsafe-inline'",
  "img-src data:",
  "worker-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export default defineConfig({
  base: "./",
  // Without "worker", the Markdown parser decodes entities through a DOM, which a worker lacks.
  resolve: { conditions: ["worker", ...defaultClientConditions] },
  build: {
    outDir: process.env.SKILLCHECK_PLAYGROUND_OUT ?? "dist",
    emptyOutDir: process.env.SKILLCHECK_PLAYGROUND_OUT === undefined,
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
  },
  preview: { host: "127.0.0.1" },
  plugins: [
    {
      name: "content-security-policy",
      apply: "build",
      transformIndexHtml: () => [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" },
      ],
    },
  ],
});
