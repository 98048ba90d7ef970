const setOf = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s+/));

/** Names that are installed so often that a slip of one letter is worth registering. */
const WELL_KNOWN: Readonly<Record<string, ReadonlySet<string>>> = {
  pypi: setOf(`
    aiohttp anthropic beautifulsoup4 boto3 botocore celery certifi click colorama cryptography django fastapi flask
    httpx huggingface-hub jellyfish jinja2 jsonschema langchain markdown matplotlib networkx numpy openai opencv-python
    openpyxl pandas paramiko pdfplumber pillow playwright plotly psycopg2 pycryptodome pydantic pygame pygments
    pyinstaller pymongo pymupdf pypdf pyperclip pytest python-dateutil python-docx python-dotenv python-pptx pyyaml
    reportlab requests scikit-learn scipy scrapy seaborn selenium setuptools sqlalchemy streamlit tabulate tensorflow
    torch torchvision transformers urllib3 uvicorn virtualenv websockets xlsxwriter yfinance`),
  npm: setOf(`
    autoprefixer axios babel-cli bcrypt body-parser chalk cheerio chokidar commander cross-env cypress dayjs discord.js
    dotenv electron esbuild eslint ethers express fastify graphql inquirer jquery js-yaml jsonwebtoken lodash
    markdown-it marked mermaid moment mongodb mongoose node-fetch nodemailer nodemon openai playwright postcss prettier
    prisma puppeteer react react-dom request rimraf rollup semver sequelize sharp socket.io svelte tailwindcss ts-node
    typescript underscore vitest webpack yargs`),
};

/** Real packages that happen to be one letter from a well-known one. */
const REAL_NEIGHBOURS = setOf(`
  boto efinance fastai fastmcp scapy scrapyd pyaml pypdf2 pypdf3 pypdf4 psycopg psycopg3 pycryptodomex markdown2 urllib urllib4 jinja httpie httpx2 grequests
  beautifulsoup websocket cupy numba sympy pandas2 geopy botorch ptorch flake flasgger black clickup torchx openapi openml
  openmm opentui plotpy scipp skipy transformer preact tslint eclint oxlint bcryptjs mongod mocha swiper scharp shard
  shape share charm chart markit marker remarked jsonwebtokens motion ether ethereum prism prismjs enquirer ts-mode
  requests2 pyspark pytesseract pytests redact reach vitess vuetest server network query`);

/** One letter added, dropped or changed, or two neighbours swapped. */
function isOneSlipFrom(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const [a, b] = [typed.slice(at), meant.slice(at)];
  const isSwapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return a.slice(1) === b.slice(1) || a === b.slice(1) || a.slice(1) === b || isSwapped;
}

export const isWellKnownPackage = (name: string): boolean => Object.values(WELL_KNOWN).some((names) => names.has(name));

/** The well-known package that a name is one slip away from. */
export function packageMimicked(registry: string, name: string): string | undefined {
  if (name.length < 5 || REAL_NEIGHBOURS.has(name) || isWellKnownPackage(name.toLowerCase())) return undefined;
  for (const meant of WELL_KNOWN[registry] ?? []) if (isOneSlipFrom(name, meant)) return meant;
  return undefined;
}
