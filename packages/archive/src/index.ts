export { archiveTree, isArchiveName, openArchive } from "./archive-tree.js";
export { writeZip, type ZipFile } from "./write-zip.js";
