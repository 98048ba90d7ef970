export const SCRIPT_STYLE = "The Kyberforge house style, on scripts";
