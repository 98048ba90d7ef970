import { isWithin } from "@skillcheck/core";
import { pathOf } from "./open-files.js";
import { Project, type ProjectHost } from "./project.js";

/** Not every editor reports changed files, and none reports a config that lies above its folder. */
const POLL_MS = 1000;
/** What a config may import. */
const MODULE = /\.(?:[cm]?[jt]s|json)$/;

interface WorkspaceHost extends ProjectHost {
  readonly onChange: () => void;
}

/** The editor's folders, each with its project kept up to date. */
export class Workspace {
  readonly #host: WorkspaceHost;
  readonly #projects = new Map<string, Project>();
  readonly #noProject: Project;
  readonly #due = new Set<Project>();
  #loading: Promise<void> | undefined;

  constructor(host: WorkspaceHost) {
    this.#host = host;
    this.#noProject = new Project(undefined, host);
  }

  /** Loads the projects once `settings` are in, so that the user is not asked what they already say. */
  start(settings: Promise<void>): void {
    this.#loading = settings;
    this.reload();
    setInterval(() => this.reload(({ isStale }) => isStale), POLL_MS).unref();
  }

  change(addedUris: readonly string[], removedUris: readonly string[]): void {
    for (const folder of removedUris.flatMap((uri) => pathOf(uri) ?? [])) this.#projects.delete(folder);
    for (const folder of addedUris.flatMap((uri) => pathOf(uri) ?? [])) {
      this.#projects.set(folder, new Project(folder, this.#host));
    }
    this.reload();
    if (this.#loading) this.#host.onChange();
  }

  noteWritten(uris: readonly string[]): void {
    const isModule = uris.some((uri) => MODULE.test(uri) && !/\/(?:node_modules|\.git)\//.test(uri));
    this.reload((project) => project.isStale || (isModule && project.runsCode));
  }

  reload(isDue: (project: Project) => boolean = () => true): void {
    if (!this.#loading) return;
    for (const project of this.#projects.values()) {
      if (this.#due.has(project) || !isDue(project)) continue;
      this.#due.add(project);
      this.#loading = this.#loading.then(async () => {
        this.#due.delete(project);
        await project.load();
        this.#host.onChange();
      });
    }
  }

  async loaded(): Promise<void> {
    await this.#loading;
  }

  /** The innermost folder that holds a file. One that none holds is checked as the command would from the first. */
  projectOf(path: string): Project {
    const projects = [...this.#projects.values()];
    const holders = projects.filter(({ cwd }) => isWithin(cwd, path)).sort((a, b) => b.cwd.length - a.cwd.length);
    return holders[0] ?? projects[0] ?? this.#noProject;
  }
}
