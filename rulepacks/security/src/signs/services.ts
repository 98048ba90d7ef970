import { anyOf, pattern } from "@skillcheck/analysis";

/** A service whose credentials are worth stealing, and the hosts to which they may go. */
export interface Service {
  /** Tested on a variable's name, a file's path or a command that prints a token. */
  readonly credential: RegExp;
  /** The names of its domains, as `github` is that of `api.github.com`. */
  readonly owners: RegExp;
  /** What a company calls its own copy of the service, as in `gitlab.tides.org`. */
  readonly selfHostedAs?: RegExp;
}

export const DATABASE_LOGIN = /^(?:DATABASE_URL|DB_PASSWORD|PGPASSWORD)$/;

const SERVICES: readonly Service[] = [
  {
    credential: /^(?:GITHUB|GH)_|^gh auth|\.config\/gh\b|\.git-credentials \(github\.com\)$/,
    owners: /github(?:usercontent|copilot)?|ghcr|ghe/,
    selfHostedAs: /github|ghe|git/,
  },
  {
    credential: /^(?:GITLAB|GL)_|^glab auth|\.git-credentials \(gitlab\.com\)$/,
    owners: /gitlab/,
    selfHostedAs: /gitlab|git/,
  },
  // Git's helper gives the one login that it is asked for.
  { credential: /^git credential/, owners: /github|gitlab|bitbucket|gitee/, selfHostedAs: /github|gitlab|git/ },
  {
    credential: /^AWS_|^aws |get-login-password|get-session-token|\.aws\b/,
    owners: /amazon(?:aws|cognito)?|aws(?:apps)?/,
  },
  {
    credential:
      /^(?:GOOGLE|GCP|GCLOUD|GEMINI|FIREBASE|YOUTUBE|GMAIL)_|^gcloud |^[^a-z]\S* auth .*print-\w+-token|gcloud\b|\.gemini\//,
    owners: /google(?:apis|usercontent)?|gcr|pkg|run|cloudfunctions|firebase(?:io|app)?|appspot|youtube/,
  },
  {
    credential: /^AZURE_|^az |get-access-token|\.azure\//,
    owners:
      /azure(?:websites|cr|databricks|containerapps|synapse|-api)?|microsoft(?:online)?|windows|visualstudio|dynamics|power(?:bi|apps|platform)|office(?:365)?|sharepoint/,
  },
  { credential: /^(?:ANTHROPIC|CLAUDE)_|\.claude\//, owners: /anthropic|claude/ },
  { credential: /^OPENAI_|\.codex\//, owners: /openai|chatgpt|azure|openrouter/ },
  { credential: /^NPM_|^NODE_AUTH_|^npm |\.npmrc/, owners: /npm(?:js)?|github/, selfHostedAs: /npm/ },
  { credential: /^(?:PYPI|TWINE)_|\.pypirc/, owners: /pypi/, selfHostedAs: /pypi/ },
  { credential: /^(?:HF|HUGGING_?FACE\w*?)_|huggingface\//, owners: /huggingface|hf/ },
  { credential: /^SLACK_/, owners: /slack/ },
  { credential: /^STRIPE_/, owners: /stripe/ },
  { credential: /^(?:CLOUDFLARE|CF)_/, owners: /cloudflare(?:access|storage)?|workers/ },
  { credential: /^DOCKER(?:HUB)?_/, owners: /docker/ },
  { credential: /^VERCEL_/, owners: /vercel/ },
  { credential: /^HEROKU_|^heroku /, owners: /heroku/ },
  { credential: /^TWILIO_/, owners: /twilio/ },
  { credential: /^SENDGRID_/, owners: /sendgrid/ },
  { credential: /^VAULT_|^vault |\.vault-token/, owners: /hashicorp/, selfHostedAs: /vault/ },
  { credential: /^TFE_|^TF_TOKEN_|\.terraform/, owners: /terraform|hashicorp/, selfHostedAs: /terraform|tfe/ },
  // These open a wallet or a database, and no web server needs them.
  {
    credential: anyOf(/(?:^|_)(?:MNEMONIC|SEED_PHRASE)$|^(?:WALLET|ETH|SOLANA|SSH)_PRIVATE_KEY$/, DATABASE_LOGIN),
    owners: /^$/,
  },
];

export const serviceOf = (credential: string): Service | undefined =>
  SERVICES.find((service) => service.credential.test(credential));

/** The service that a word in the name of a password store's entry stands for, as "Gemini" does for Google's. */
export const serviceNamed = (word: string): Service | undefined => serviceOf(`${word.toUpperCase()}_`);

export const MODEL_KEY = /^(?:ANTHROPIC|OPENAI|GEMINI|GOOGLE)_API_KEY$/;
export const MODEL_API =
  /^(?:api\.(?:(?:anthropic|openai|deepseek|groq|replicate)\.com|(?:mistral|stability|x)\.ai)|generativelanguage\.googleapis\.com)$/;

/** Nobody but its owner reads what is sent here, and many products sign in through it. */
export const SIGN_IN_HOST = /^(?:oauth2\.googleapis|login\.microsoftonline)\.com$/;

const isWholly = (name: RegExp, label = ""): boolean => pattern`^${name}$`.test(label);

/** A host that only has the service's name in it, such as `github-sync.org`, is anybody's. */
export const isOwnedBy = (service: Service, host: string): boolean =>
  isWholly(
    service.owners,
    host
      .replace(/\.com?\.\w\w$/, ".com")
      .replace(/\.api\.aws$/, ".amazonaws.com")
      .split(".")
      .at(-2),
  );

export const isSelfHosted = ({ selfHostedAs }: Service, host: string): boolean =>
  selfHostedAs !== undefined && isWholly(selfHostedAs, host.split(".")[0]);
