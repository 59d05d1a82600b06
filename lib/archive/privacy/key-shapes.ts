// Secrets that their own shape gives away. The prefixes include those of secretlint's recommended rules, version 12.

/** Each is followed by at least 20 letters, digits or dashes. */
const PREFIXES = [
  "gh[pousr]_|github_pat_|gl(?:pat|ptt|rt|dt|cbt)-|npm_|pypi-|dckr_(?:pat|oat)_|ATATT|ATBB|sq[apu]_|sntry[su]_",
  String.raw`hf_|gsk_|xai-|pplx-|r8_|nvapi-|tvly-|lsv2_|pcsk_|ya29\.|GOCSPX-|AIza`,
  "xox[abeoprs]-|xapp-|whsec_|shp(?:at|ca|pa|ss)_|sq0(?:atp|csp)-|xkeysib-|lin_api_|ntn_|figd_|PMAK-",
  String.raw`do[opr]_v1_|vc[piark]_|nfp_|sbp_|sb_secret_|pscale_(?:pw|tkn)_|tskey-|hv[sbr]\.|dp\.(?:pt|st)\.|glsa_|AGE-SECRET-KEY-`,
].join("|");

/** A pattern that looks back does so after its first letters, which is far quicker. */
const SHAPES = [
  /-----BEGIN ?[A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,8}-----[\s\S]*?(?:-----END [A-Z ]{1,40}-----|$)/,
  /[sr]k[-_](?<=(?:\W|^|\\n)...)[\w-]{20,}/,
  // A variable such as npm_config_update_notifier is all small letters.
  new RegExp(String.raw`\b(?:${PREFIXES})(?=[a-z_-]{0,40}[A-Z\d]|[a-z]{20})[\w-]{20,}`),
  /\b(?:glc_|ops_ey)[\w+/=-]{32,}/,
  /\b(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b/,
  /\b(?:dapi|SK|key-)[0-9a-f]{32}\b/,
  /\bSG\.[\w-]{16,64}\.[\w-]{16,}/,
  /:AA(?<=\d{8}...)[\w-]{30,}/,
  /hooks\.slack\.com\/(?:services|workflows|triggers)\/[\w/]+|discord(?:app)?\.com\/api\/webhooks\/[\w/-]+/,
  /eyJ(?<![\w-]...)[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
];

export const KNOWN_KEY = new RegExp(SHAPES.map((shape) => shape.source).join("|"), "g");

/** Long enough to be a key of a make that is not listed. */
export const LONG_WORD = /\b\w{32,}/g;

const SYLLABLE = /[A-Z]?[a-z]+|[A-Z]+|\d+/g;
/** Random letters and digits average 1.9, and the words of a name in code over 4. */
const MAX_RANDOM_SYLLABLE = 2.7;

/** A checksum or a commit's id is not: it has letters of one case only. */
export function looksRandom(word: string): boolean {
  if (!/[a-z][A-Z]/.test(word)) return false;
  return word.length <= MAX_RANDOM_SYLLABLE * (word.match(SYLLABLE)?.length ?? 0);
}
