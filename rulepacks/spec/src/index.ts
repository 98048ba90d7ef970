import { definePack } from "@skillcheck/core";
import { fields } from "./fields.js";
import { foldUnknownFields } from "./fold-unknown-fields.js";
import { allowedToolsFormat } from "./rules/allowed-tools-format.js";
import { bodyMissing } from "./rules/body-missing.js";
import { compatibilityLength } from "./rules/compatibility-length.js";
import { descriptionMissing } from "./rules/description-missing.js";
import { descriptionTooLong } from "./rules/description-too-long.js";
import { descriptionXmlTag } from "./rules/description-xml-tag.js";
import { encoding } from "./rules/encoding.js";
import { fieldType } from "./rules/field-type.js";
import { frontmatterInvalid } from "./rules/frontmatter-invalid.js";
import { frontmatterMissing } from "./rules/frontmatter-missing.js";
import { frontmatterNotFirst } from "./rules/frontmatter-not-first.js";
import { frontmatterUnclosed } from "./rules/frontmatter-unclosed.js";
import { licenseTooLong } from "./rules/license-too-long.js";
import { limitExceeded } from "./rules/limit-exceeded.js";
import { metadataValueType } from "./rules/metadata-value-type.js";
import { nameFolderMismatch } from "./rules/name-folder-mismatch.js";
import { nameFormat } from "./rules/name-format.js";
import { nameMissing } from "./rules/name-missing.js";
import { nameReservedWord } from "./rules/name-reserved-word.js";
import { nameTooLong } from "./rules/name-too-long.js";
import { referenceMissing } from "./rules/reference-missing.js";
import { skillFileMissing } from "./rules/skill-file-missing.js";
import { skillFileName } from "./rules/skill-file-name.js";
import { unknownField } from "./rules/unknown-field.js";
import { valueTruncated } from "./rules/value-truncated.js";

export const spec = definePack({
  name: "spec",
  summary: "Is the skill valid by the Agent Skills specification?",
  fields,
  finish: foldUnknownFields,
  rules: [
    skillFileMissing,
    skillFileName,
    encoding,
    limitExceeded,
    frontmatterMissing,
    frontmatterNotFirst,
    frontmatterUnclosed,
    frontmatterInvalid,
    valueTruncated,
    nameMissing,
    nameTooLong,
    nameFormat,
    nameFolderMismatch,
    nameReservedWord,
    descriptionMissing,
    descriptionTooLong,
    descriptionXmlTag,
    fieldType,
    compatibilityLength,
    licenseTooLong,
    metadataValueType,
    allowedToolsFormat,
    unknownField,
    bodyMissing,
    referenceMissing,
  ],
});
