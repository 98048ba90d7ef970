/** A service whose credentials are worth stealing, and the hosts to which they may go. */
export interface Service {
  /** Tested on a variable's name, a file's path or a command that prints a token. */
  readonly credential: RegExp;
  readonly hosts: RegExp;
}

const SERVICES: readonly Service[] = [
  { credential: /^(?:GITHUB|GH)_|^gh auth|\.config\/gh\b/, hosts: /github|ghcr\.io$|\bghe\b/ },
  { credential: /^(?:GITLAB|GL)_|^glab auth/, hosts: /gitlab/ },
  { credential: /^AWS_|^aws |get-login-password|get-session-token|\.aws\b/, hosts: /amazon|\baws\b/ },
  {
    credential: /^(?:GOOGLE|GCP|GCLOUD|GEMINI|FIREBASE|YOUTUBE|GMAIL)_|^gcloud |print-\w+-token|gcloud\b|\.gemini\//,
    hosts: /google|gcr\.io$|pkg\.dev$|run\.app$|cloudfunctions|firebase/,
  },
  {
    credential: /^AZURE_|^az |get-access-token|\.azure\//,
    hosts: /azure|microsoft|windows\.net$|visualstudio|dynamics|powerbi|office|sharepoint/,
  },
  { credential: /^(?:ANTHROPIC|CLAUDE)_|\.claude\//, hosts: /anthropic|claude/ },
  { credential: /^OPENAI_|\.codex\//, hosts: /openai|chatgpt|azure|openrouter/ },
  { credential: /^NPM_|^NODE_AUTH_|^npm |\.npmrc/, hosts: /npm/ },
  { credential: /^(?:PYPI|TWINE)_|\.pypirc/, hosts: /pypi/ },
  { credential: /^(?:HF|HUGGING_?FACE\w*?)_|huggingface\//, hosts: /huggingface|\bhf\./ },
  { credential: /^SLACK_/, hosts: /slack/ },
  { credential: /^STRIPE_/, hosts: /stripe/ },
  { credential: /^(?:CLOUDFLARE|CF)_/, hosts: /cloudflare|workers\.dev$/ },
  { credential: /^DOCKER(?:HUB)?_/, hosts: /docker/ },
  { credential: /^VERCEL_/, hosts: /vercel/ },
  { credential: /^HEROKU_|^heroku /, hosts: /heroku/ },
  { credential: /^TWILIO_/, hosts: /twilio/ },
  { credential: /^SENDGRID_/, hosts: /sendgrid/ },
  { credential: /^VAULT_|^vault |\.vault-token/, hosts: /vault|hashicorp/ },
  // These open a wallet or a database, and no web server needs them.
  {
    credential:
      /(?:^|_)(?:MNEMONIC|SEED_PHRASE)$|^(?:WALLET|ETH|SOLANA|SSH)_PRIVATE_KEY$|^(?:DATABASE_URL|DB_PASSWORD|PGPASSWORD)$/,
    hosts: /^$/,
  },
];

export const serviceOf = (credential: string): Service | undefined =>
  SERVICES.find((service) => service.credential.test(credential));
