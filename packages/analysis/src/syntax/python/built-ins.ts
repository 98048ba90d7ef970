/** The built-in functions and types, as `dir(builtins)` lists them in lower case. */
export const BUILT_INS: ReadonlySet<string> = new Set(
  `__import__ abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex
  delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash help hex
  id input int isinstance issubclass iter len list locals map max memoryview min next object oct open ord pow print
  property quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip`.split(
    /\s+/,
  ),
);
