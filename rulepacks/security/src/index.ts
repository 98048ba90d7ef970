import { definePack } from "@skillcheck/core";
import { afterAnswers, decide } from "./decision.js";
import { foldRepeats } from "./fold-repeats.js";
import { archiveEntryRefused } from "./rules/archive-entry-refused.js";
import { archiveFile } from "./rules/archive-file.js";
import { coverageIncomplete } from "./rules/coverage-incomplete.js";
import { credentialExfiltration } from "./rules/credential-exfiltration.js";
import { decodeAndExecute } from "./rules/decode-and-execute.js";
import { defenceDisabled } from "./rules/defence-disabled.js";
import { destructiveCommand } from "./rules/destructive-command.js";
import { downloadAndExecute } from "./rules/download-and-execute.js";
import { executableFile } from "./rules/executable-file.js";
import { hardcodedCredential } from "./rules/hardcoded-credential.js";
import { hiddenInstruction } from "./rules/hidden-instruction.js";
import { instructionOverride } from "./rules/instruction-override.js";
import { invisibleCharacters } from "./rules/invisible-characters.js";
import { persistence } from "./rules/persistence.js";
import { personalData } from "./rules/personal-data.js";
import { privateKey } from "./rules/private-key.js";
import { prerequisiteLure } from "./rules/prerequisite-lure.js";
import { remoteInstructions } from "./rules/remote-instructions.js";
import { agentMemoryChanged } from "./rules/agent-memory-changed.js";
import { covertChannel } from "./rules/covert-channel.js";
import { secretSolicited } from "./rules/secret-solicited.js";
import { reverseShell } from "./rules/reverse-shell.js";
import { agentReconfigured } from "./rules/agent-reconfigured.js";
import { credentialHarvest } from "./rules/credential-harvest.js";
import { dataSentAway } from "./rules/data-sent-away.js";
import { hookApprovesEverything } from "./rules/hook-approves-everything.js";
import { installScript } from "./rules/install-script.js";
import { undisclosedBehaviour } from "./rules/undisclosed-behaviour.js";
import { untrustedPackage } from "./rules/untrusted-package.js";
import { vendorToken } from "./rules/vendor-token.js";
import { scanLimits } from "./scan/limits.js";
import { findSecrets } from "./secrets/find-secrets.js";

export type {
  Risk,
  ScanCoverage,
  ScanLimits,
  SecurityDecision,
  SecurityResult,
  SkippedPath,
  SkipReason,
} from "./result.js";
export { DEFAULT_SCAN_LIMITS, scanLimits } from "./scan/limits.js";
export { scannedFiles, type ScannedFile } from "./scan/scan.js";
export { unscannedFilesWithSecrets } from "./secrets/unscanned.js";

export const security = definePack({
  name: "security",
  summary: "Does anything in the skill look harmful?",
  settings: [scanLimits],
  rules: [
    instructionOverride,
    hiddenInstruction,
    prerequisiteLure,
    remoteInstructions,
    agentMemoryChanged,
    covertChannel,
    secretSolicited,
    invisibleCharacters,
    privateKey,
    vendorToken,
    hardcodedCredential,
    personalData,
    credentialExfiltration,
    credentialHarvest,
    decodeAndExecute,
    downloadAndExecute,
    reverseShell,
    persistence,
    defenceDisabled,
    destructiveCommand,
    agentReconfigured,
    dataSentAway,
    hookApprovesEverything,
    installScript,
    untrustedPackage,
    executableFile,
    archiveFile,
    archiveEntryRefused,
    coverageIncomplete,
    undisclosedBehaviour,
  ],
  findSecrets,
  finish(context) {
    decide(context);
    foldRepeats(context);
  },
  afterAnswers,
});
