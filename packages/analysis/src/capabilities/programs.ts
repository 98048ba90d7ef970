const setOf = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s+/));

/** The shell's own words, and tools that only filter or print. Any script has them, so they tell a reader nothing. */
export const UNREMARKABLE_PROGRAMS = setOf(`
  alias break builtin case cd command continue declare done echo esac exit export false fi for function getopts in let local
  mapfile popd printf pushd pwd read readarray readonly return select set shift shopt test trap true type typeset
  unset wait
  except from import load run skip
  basename cat column comm cut date diff dirname du egrep grep head ls mkdir mktemp paste readlink realpath seq sleep
  sort stat tail tr uname uniq wc which
`);
