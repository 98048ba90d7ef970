export interface CiReportOptions {
  /** Turns a path of the result into one relative to the repository's root, with forward slashes. */
  readonly repositoryPath: (path: string) => string;
  /** The version of skillcheck. */
  readonly version: string;
  /** Whether warnings fail the run, and so fail their JUnit tests. */
  readonly strict?: boolean | undefined;
  /** Called with a warning when some findings will not reach the reader, such as those over a limit of GitHub. */
  readonly tell?: ((message: string) => void) | undefined;
}
