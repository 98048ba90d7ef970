import type { Script, ScriptImport } from "@skillcheck/analysis";
import { NODE_MODULES, PYTHON_MODULES } from "./standard-libraries.js";

/** A third-party package that a script imports. */
export interface Package {
  /** What the script calls it. */
  readonly module: string;
  /** What to install, where that is known to differ. */
  readonly name: string;
  /** Installing any of these provides the module. */
  readonly providers: readonly string[];
}

/** Python modules whose package has another name. The first is the usual one. */
const PYTHON_PACKAGES = new Map(
  Object.entries({
    attr: "attrs",
    Bio: "biopython",
    botocore: "botocore boto3",
    bs4: "beautifulsoup4 beautifulsoup bs4",
    certifi: "certifi requests httpx",
    Crypto: "pycryptodome",
    cv2: "opencv-python opencv cv2",
    dateutil: "python-dateutil dateutil pandas",
    dns: "dnspython",
    docx: "python-docx",
    dotenv: "python-dotenv dotenv",
    fitz: "PyMuPDF fitz",
    fpdf: "fpdf2 fpdf",
    git: "GitPython",
    github: "PyGithub",
    googleapiclient: "google-api-python-client",
    grpc: "grpcio",
    joblib: "joblib scikit-learn",
    jpype: "JPype1 jpype",
    jwt: "PyJWT",
    lxml: "lxml python-docx python-pptx markitdown[pptx] markitdown[all]",
    magic: "python-magic",
    mpl_toolkits: "matplotlib",
    MySQLdb: "mysqlclient",
    numpy: "numpy pandas scipy matplotlib scikit-learn opencv-python opencv",
    odf: "odfpy",
    OpenSSL: "pyOpenSSL",
    PIL: "Pillow PIL pdf2image python-pptx matplotlib markitdown[pptx] markitdown[all]",
    pkg_resources: "setuptools",
    pptx: "python-pptx",
    pydantic: "pydantic fastapi fastmcp",
    serial: "pyserial",
    six: "six python-dateutil pandas markitdown",
    skimage: "scikit-image skimage",
    sklearn: "scikit-learn sklearn",
    spellchecker: "pyspellchecker",
    starlette: "starlette fastapi",
    torch: "torch pytorch",
    urllib3: "urllib3 requests",
    usb: "pyusb",
    yaml: "PyYAML",
    yarl: "yarl aiohttp",
    zmq: "pyzmq",
  }),
);

/** Python packages that install many modules, none of which has the package's name. */
const PYTHON_FAMILIES: readonly (readonly [modules: RegExp, packages: string])[] = [
  [/^(?:win32[a-z]+|pythoncom|pywintypes|winerror|winnt|ntsecuritycon|servicemanager|commctrl)$/, "pywin32"],
  [/^(?:objc|AppKit|ApplicationServices|Cocoa|CoreFoundation|Foundation|PyObjCTools|Quartz)$/, "pyobjc"],
  [/^(?:bson|gridfs)$/, "pymongo"],
  [/^(?:java|javax|org)$/, "JPype1 jpype jython"],
  // These come with the program that runs the script.
  [/^(?:bpy|bpy_extras|bmesh|mathutils)$/, "bpy blender"],
  [/^(?:FreeCAD|FreeCADGui)$/, "FreeCAD"],
  [/^(?:uno|unohelper)$/, "LibreOffice soffice"],
  [/^pcbnew$/, "KiCad"],
  [/^(?:idaapi|idautils|idc|ida_[a-z]+)$/, "IDA IDAPython"],
];

const pythonPackagesOf = (module: string): string | undefined =>
  PYTHON_PACKAGES.get(module) ?? PYTHON_FAMILIES.find(([modules]) => modules.test(module))?.[1];

/** Whether the module is known to be on PyPI under another name, or is among the most used there. */
export const isWellKnown = ({ module }: Package): boolean =>
  pythonPackagesOf(module) !== undefined ||
  /^(?:requests|httpx|aiohttp|pandas|scipy|matplotlib|openai|anthropic|openpyxl|playwright|jinja2|boto3)$/.test(module);

/** Whether a great many other packages bring this one with them. */
export const isCommonDependency = ({ module }: Package): boolean =>
  /^(?:requests|httpx|urllib3|pydantic|numpy|pandas|scipy|six|proto|grpc)$/.test(module);

const NPM_PACKAGE = /^(?:@[\w.-]+\/)?[a-z\d][\w.-]*(?=\/|$)/;
const POWERSHELL_MODULE = /^(?!Microsoft\.PowerShell\.)[a-z][\w.]*(?<!\.ps[md]?1|\.dll)$/i;

function moduleOf({ language }: Script, { module }: ScriptImport): string | undefined {
  if (language === "shell") return undefined;
  if (language === "powershell") return POWERSHELL_MODULE.exec(module)?.[0];
  const [pattern, standard] = language === "python" ? [/^[a-z]\w*/i, PYTHON_MODULES] : [NPM_PACKAGE, NODE_MODULES];
  const name = pattern.exec(module)?.[0];
  return name === undefined || standard.has(name) ? undefined : name;
}

/**
 * The package that an import needs. None for the skill's own files, the standard library, or a specifier such as
 * `npm:x` that installs itself.
 */
export function packageOf(script: Script, imported: ScriptImport): Package | undefined {
  const module = imported.file ? undefined : moduleOf(script, imported);
  if (module === undefined) return undefined;
  const providers = ((script.language === "python" && pythonPackagesOf(module)) || module).split(" ");
  return { module, name: providers[0] ?? module, providers };
}
