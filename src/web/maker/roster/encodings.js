// Turns a text file's bytes into letters, whatever saved it.

/** The likeliest come first. */
export const CODE_PAGES = [
  "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1257", "windows-1255",
  "windows-1256", "windows-1258", "macintosh", "gbk", "big5", "shift_jis", "euc-kr",
];
/** What a wrong code page makes of names. */
const ODDITIES = [
  /(?![’\u00a0])[^\p{ASCII}\p{L}\p{M}]/gu, // symbols
  /(?=\P{ASCII})\p{Script=Latin}(?=\P{ASCII})\p{Script=Latin}(?=\P{ASCII})\p{Script=Latin}/gu, // runs of accents
  /[a-z](?!\p{Script=Latin})\p{L}|(?!\p{Script=Latin})\p{L}[a-z]/gu, // two alphabets in a word
  /\p{Ll}(?=\P{ASCII})\p{Lu}/gu, // a capital inside a word
];

/** @param {Uint8Array} bytes @returns {string | null} null if they are not Unicode */
export function unicode(bytes) {
  const mark = bytes[0] * 256 + bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Only a first guess, which the teacher is asked to check. @param {Uint8Array} bytes */
export function guessCodePage(bytes) {
  const counts = CODE_PAGES.map((codePage) => {
    const text = new TextDecoder(codePage).decode(bytes);
    return ODDITIES.flatMap((oddity) => text.match(oddity) ?? []).length;
  });
  return CODE_PAGES[counts.indexOf(Math.min(...counts))];
}
