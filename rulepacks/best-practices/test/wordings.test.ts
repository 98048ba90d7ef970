import { check, memoryTree } from "@skillcheck/core";
import { filesOf } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { bestPractices } from "../src/index.js";

const rulesFiredBy = (sketch) =>
  check(memoryTree(filesOf(sketch)), { packs: [bestPractices] }).skills[0].findings.map(
    ({ rule }) => rule.split("/")[1],
  );

const asDescription = (text) => ({ description: JSON.stringify(text) });
const afterTask = (text) => asDescription(`Rotates the keys of a storage bucket. ${text}`);
const inBody = (more) => ({ more });

function wordings(rule, sketchOf, { faulty, fine }) {
  const lines = (text) =>
    text
      .trim()
      .split(/\n\s*/)
      .map((line) => line.replaceAll("⏎", "\n"));
  describe(rule, () => {
    test.each(lines(faulty))("fires on: %s", (text) => expect(rulesFiredBy(sketchOf(text))).toContain(rule));
    test.each(lines(fine))("is silent on: %s", (text) => expect(rulesFiredBy(sketchOf(text))).not.toContain(rule));
  });
}

wordings("description-no-trigger", afterTask, {
  faulty: `Supports AWS and GCP.
    Keys are stored in the vault.
    The library is used in many banks.
    Shows the state before and after the change.
    Works on Linux and macOS.
    Follows best practices for secrets.
    Do not use for database passwords.
    Never invoke this skill for certificates.
    Checks if the key is valid.
    Can run in parallel and read in bulk.
    Holds back alerts during quiet hours.
    Adds an alias for /usr/bin/vault.
    Stops after /var/log fills up.
    Sets up triggers for cloud functions.`,
  fine: `Reach for this if a key has leaked.
    Applies to any request about credentials.
    Best used ahead of an audit.
    Invoke on a leaked key.
    For leaked or expiring keys.
    Should be consulted prior to each release.
    Activate on mentions of key rotation.
    Keywords: rotate, leak, credential.
    Handles requests such as "rotate my keys".
    Good for security reviews.
    Call it as soon as a key expires.
    Responds to "rotate keys" and "new credentials".
    Use in response to a leak.
    TRIGGER - the prompt mentions a bucket key.
    Pick this skill for expiring credentials.
    Fires on any mention of a leak.
    Auto-applies to bucket policies.
    A last step before release.
    Explicit invocation only.
    Limits the damage during security incidents.
    Keeps the log during /vault:rotate.
    Intended for teams who need to meet an audit.`,
});

wordings("description-no-action", asDescription, {
  faulty: `Everything about Kubernetes and Helm.
    A toolkit for PDF and Word files.
    Our company brand colours and fonts.
    The Stripe API and its webhooks.
    Information on European railways.
    PostgreSQL tips and tricks.
    Notes on Rust lifetimes and traits.
    A skill for Excel spreadsheets.
    Spreadsheet utilities and helpers.
    A set of Docker conventions.
    Internal Kafka knowledge base.
    This is the Terraform skill.`,
  fine: `Bake a sourdough loaf at home.
    Transpiles CoffeeScript sources.
    Invoice reconciliation for Xero.
    Minify the stylesheets of a site.
    Expert in debugging Rust programs.
    Whenever a Kubernetes cluster needs debugging.
    Linter for Terraform modules.
    Proofread academic papers.
    This skill whittles Docker images.
    Built to wrangle CSV columns.
    Spin up ephemeral Postgres clusters.
    Deduplicate rows of a spreadsheet.`,
});

wordings("description-too-short", asDescription, {
  faulty: `→ prints the tides
    Markdown → PDF
    See open tickets
    Alias manager
    Alias for long paths
    Renamed files report`,
  fine: `-> sea-state
    See /sea:state.
    Alias of sea-state
    Renamed to sea-state.`,
});

wordings("description-person", asDescription, {
  faulty: `I help you write commit messages.
    I'm an expert in SQL tuning.
    We offer code review for Go.
    You can use this to resize images.
    Converts images. You'll get a PNG back.
    Using this skill, you can merge PDFs.
    Let me format your Markdown.
    I will draft the release notes.
    Resizes images, and I can crop them too.
    You are a senior Rust reviewer.
    In this skill we build a Docker image.
    Use me to resize images.
    My job is to review Terraform plans.`,
  fine: `Use when you need to merge PDFs.
    Use if you are unsure which index to add.
    Resizes images so you can embed them.
    Helps you write commit messages.
    Formats your Markdown files.
    Answers questions like how do I merge PDFs.
    Use when the user says I can't log in.
    Triggers on 'I broke the build', 'we ship today'.
    Covers World War I naval history.
    Run before you commit, and you push.
    Diagnoses disk I/O stalls.
    Writes thank-you letters.`,
});

wordings("description-generic", asDescription, {
  faulty: `A helpful assistant for many tasks.
    Handles user requests efficiently.
    Use this skill whenever it is needed.
    Provides useful functionality for projects.
    A general-purpose tool that gets things done.
    Makes your work easier and faster.
    Automates common workflows. Use when appropriate.
    This skill does what the user asks for.
    Processes data and produces results.
    An amazing skill that boosts productivity.
    Manages files and documents. Use as required.
    Offers guidance and support on various topics.`,
  fine: `Handles Jira requests efficiently.
    Automates common git workflows.
    A helpful assistant for R.
    Use whenever a test is flaky.
    Manages C# projects and files.
    Ein nützliches Werkzeug für alle Aufgaben.`,
});

wordings("description-vague", asDescription, {
  faulty: `Helps with documents and PDFs.
    This skill assists with Git.
    Can help you with Docker.
    Does stuff with spreadsheets.
    Handles data. Use for CSV.
    Takes care of various Jira things.
    Performs a variety of tasks in Figma.
    Covers Kafka, Flink and whatnot.
    Deals with files.
    For all kinds of Slack operations.
    Provides help with Terraform.
    Does things with images.
    Processes data and files for the user.`,
  fine: `Use when the user wants help with Docker.
    Helps write commit messages.
    Processes data frames in pandas.
    Converts various image formats to PNG.
    Manages files in an S3 bucket.
    Adds tasks to the Things app.
    Finds secrets and such tokens as expire.
    Use when asked to help with a merge conflict.`,
});

wordings("description-workflow", asDescription, {
  faulty: `First reads the diff, then writes a message.
    Reads the diff, then drafts a message, then commits.
    Step 1: lint. Step 2: test.
    Starts by cloning the repo and finally opens a PR.
    Workflow: 1. fetch 2. build 3. deploy
    Goes plan -> build -> ship.
    Parses the log, groups the errors, ranks them, and then files an issue.`,
  fine: `Writes mobile-first CSS for Next.js.
    Use first, then hand over to the deploy skill.
    Migrates v3 → v4, and v4 → v5.
    Explains if-then rules in Drools.
    Extracts, merges and splits PDFs.`,
});

wordings("time-sensitive", inBody, {
  faulty: `If you're doing this before August 2025, use the old API.
    After 2026-03-01, switch to the v2 endpoint.
    Starting in January 2027, tokens must be scoped.
    The v1 API will be removed in June 2026.
    This workaround is valid until the end of 2026.
    Support ends on 31 December 2026.
    As of March 2026, the limit is 50 requests.
    The latest version is 4.2.1.
    Migrate by Q3 2026.
    - Until Sept 2026, pass the legacy flag.
    The new dashboard launches next month.
    From 1 July 2026 the header is required.
    The old client is being retired in 2027.
    Version 1 will be removed in 3 months.
    Use the beta endpoint until March 15.`,
  fine: `Copyright 2024 the authors.
    Use the 2023-06-01 API version header.
    The format was introduced in 2019.
    Use ES2022 syntax.
    List the orders placed after 2024-01-01 and use their totals.
    Run the report for next month.
    Sort by 2024 revenue and keep the top ten.
    Use SQL Server 2022 or later.
    Ask what the user will do next week.
    Dates look like 5 March 2026.
    Use chunks, and stop after 2048 tokens.
    The forecast will cover next quarter.`,
});

wordings("placeholder-text", inBody, {
  faulty: `TODO(sam): document the flags
    - [ ] TODO: add examples
    **TODO**: finish this section
    ## Usage⏎⏎TBD
    [TODO: Describe what the skill does]
    Heights are in metres. FIXME - check this
    Lorem ipsum dolor sit amet, consectetur.
    Your instructions go here.
    [Insert description here]
    This section is to be written.
    Add the steps (TODO).
    todo: write the rest
    TODO write the error handling
    Replace this text with your own.
    [PLACEHOLDER]`,
  fine: `Create a TODO list first.
    TODO comments must name an owner.
    Flag any "TODO: later" that is left.
    Search for TODO, FIXME and XXX.
    Use lorem ipsum for mock-ups.
    Statuses:⏎⏎- TODO⏎- DOING⏎- DONE
    ## TODO handling
    Replace this value with the harbour's code.
    - TODO: marks work that is left⏎- FIXME: marks a known bug
    If the date is unknown, write: TBD
    Phone numbers look like XXX-XXXX.
    The input shows placeholder text.`,
});

wordings("options-without-default", inBody, {
  faulty: `You can use pypdf, or pdfplumber, or PyMuPDF, or pdf2image.
    You could try npm, yarn or pnpm.
    Use either jest, mocha, or vitest.
    Options include requests, httpx and urllib.
    Use one of these:⏎⏎- black⏎- yapf⏎- autopep8
    There are many libraries for this: lxml, bs4 or html5lib.
    Feel free to use vim, nano or emacs.
    Any of curl, wget or httpie will work.
    Use pandas, or polars, or duckdb.
    You can parse it with jq, yq, or Python.`,
  fine: `Use pdfplumber. For scans, you can use pytesseract.
    You can use npm, yarn or pnpm, depending on the lockfile.
    Options include black (recommended), yapf or autopep8.
    The status is open, closed or merged.
    You can use curl or wget.
    Use it to add, change or remove a port.
    You can use the script to add, change or remove a port.
    There are three ways:⏎⏎- curl for one file⏎- wget for a site⏎- rsync for a mirror`,
});

wordings("backslash-path", inBody, {
  faulty: String.raw`Run scripts\build.py first.
    See references\api\errors.md.
    Open .\config\settings.json.`,
  fine: String.raw`Join the lines with \n.
    Import App\Models\User.
    Log in as DOMAIN\user.
    Print "done\nnext.step".`,
});

test("a bundler's output is not asked to declare what it imports", () => {
  const fired = (lines) =>
    rulesFiredBy({ files: { "plugin/main.js": `require("harbour-host");\n${"tide();\n".repeat(lines)}` } });
  expect(fired(10)).toContain("script-undeclared-dependency");
  expect(fired(70_000)).not.toContain("script-undeclared-dependency");
});
