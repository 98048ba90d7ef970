import type { Skill } from "@skillcheck/core";
import { foldersAbove, holds } from "./lookups.js";
import { isOffered } from "./project.js";

/** The files in which a personal agent, such as OpenClaw, keeps who it is, and those that Hermes writes among its skills. */
const OF_A_WORKSPACE = ["SOUL.md", "IDENTITY.md", ".bundled_manifest", ".curator_state"];

/** Whether the skill lies in one agent's workspace, which is on one machine, and nothing offers it for installing. */
export const isInPersonalWorkspace = (skill: Skill): boolean =>
  foldersAbove(skill).some((folder) => OF_A_WORKSPACE.some((name) => holds(skill.source.tree, folder, name))) &&
  !isOffered(skill);
