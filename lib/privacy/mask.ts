const MASK = "[masked]";

/** Secrets that their own shape gives away. A pattern that looks back does so after its first letters, which is far quicker. */
const SHAPES = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,8}-----[\s\S]*?(?:-----END [A-Z ]{1,40}-----|$)/,
  /[sr]k[-_](?<=(?:\W|^|\\n)...)[\w-]{20,}/,
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|pypi-|hf_|xox[abeprs]-|xapp-|whsec_|shpat_|dop_v1_|ya29\.)[\w-]{20,}/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /hooks\.slack\.com\/services\/[\w/]+/,
  /\bAIza[\w-]{35}/,
  /eyJ(?<![\w-]...)[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
];
const BY_SHAPE = new RegExp(SHAPES.map((shape) => shape.source).join("|"), "g");

const PASSWORD = "(?:password|passwd|passphrase|mot de passe)";
const SECRET_NAME = `(?:${PASSWORD}|secret|token|(?:api|access|secret|private)[ -]?key|_key|_pass|_pwd)`;
/** What can stand between a name and its value in a shell, JSON, YAML, Markdown or code. */
const ASSIGNMENT = String.raw`(?:_\w{1,20})?(?:\\?["']|\*\*)?(?:: string)?\s{0,8}(?:=>|:=|[:=])(?:\*\*)?\s{0,8}`;
const VALUE = String.raw`(?:\\"[^"\n]{1,200}"|"[^"\n]{1,200}"|'[^'\n]{1,200}'|(?:(?!&&|&\w+=)[^\s"';,])+)`;
const SMALL_NUMBER = String.raw`[\d.]{1,7}k?(?:[\s,;)}]|$)`;

/** Secrets that the words before them give away. The first group is kept. */
const BY_CONTEXT = [
  // A small number is a budget or a setting, unless it is called a password.
  new RegExp(`(${PASSWORD}${ASSIGNMENT}|${SECRET_NAME}${ASSIGNMENT}(?!\\s|${SMALL_NUMBER}))${VALUE}`, "gi"),
  new RegExp(`((?:--[a-z-]{0,20}|set \\w{1,20})${SECRET_NAME} )(?!-)${VALUE}`, "gi"),
  new RegExp(String.raw`(${SECRET_NAME} (?:is|est) )(?=\S{0,40}[\d!@#$%*"'])${VALUE}`, "gi"),
  new RegExp(
    String.raw`(\bmysql\w{0,5} [^\n|;]{0,200}?(?<= )-p|\b(?:sshpass|login [^\n|;]{0,100}?) -p ?)${VALUE}`,
    "g",
  ),
  /(\b(?:[Bb]earer|Basic|Authorization: [Tt]oken) )(?=[a-z]{0,40}[A-Z\d])[\w.~+/=-]{12,}/g,
  /(<password>|\bCookie: )[^<\n"']+/gi,
  /(:\/\/[^\s:/@]{0,100}:)[^\s/]{1,200}(?=@)/g,
  /(:\/\/)\w{20,200}(?=@)/g,
  /( (?:-u|--user) ["']?[^\s:]{1,100}:)(?!\d+\b)[^\s"']+/g,
];

/** Nearly all text has none of these, and one pass then clears it. */
const CONTEXT_CLUE = /pass|_pwd|mysql|login |cookie|secret|token|key|bearer |basic |@|-u |--user /i;

export function maskSecrets(text: string): string {
  const masked = text.replace(BY_SHAPE, MASK);
  if (!CONTEXT_CLUE.test(masked)) return masked;
  return BY_CONTEXT.reduce((rest, pattern) => rest.replace(pattern, `$1${MASK}`), masked);
}

/** Masks before the last cut, since half a key no longer has a key's shape. */
export function maskAndCut(text: string, limit: number): string {
  return maskSecrets(text.slice(0, limit + 500)).slice(0, limit);
}
