export { archiveTree, isArchiveName, openArchive } from "./archive-tree.js";
