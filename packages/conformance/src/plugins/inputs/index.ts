import { combinations } from "./combinations.js";
import { marketplaceFields, pluginFields } from "./fields.js";
import { layouts } from "./layouts.js";
import { parts } from "./parts.js";
import { repositoryOf, type Repository } from "./repository.js";

export const REPOSITORIES: readonly Repository[] = [layouts, marketplaceFields, pluginFields, combinations, parts]
  .flatMap((shapes) => Object.entries(shapes))
  .map(([title, shape], index) => repositoryOf(title, shape, `r${index}`));
