import { defineSetting, listed, option } from "@skillcheck/core";
import * as v from "valibot";
import { HOSTS } from "./hosts/index.js";

declare module "@skillcheck/core" {
  interface ConfigSettings {
    /** The ids of the hosts that must load every skill. */
    readonly hosts: readonly string[];
  }
}

const ids = HOSTS.map(({ id }) => id);

export const requiredHosts = defineSetting(
  "hosts",
  option.custom<readonly string[]>(
    v.array(v.picklist(ids)),
    `a list of any of ${listed(ids)}`,
    [],
    "The hosts that must load every skill. Not loading on one of them is an error.",
  ),
);
