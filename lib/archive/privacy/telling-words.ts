// Secrets that the words around them give away. What comes before a value has a bounded length, so time stays linear.
import {
  isLiteral,
  isNoAmount,
  isNoOrdinaryWord,
  isStated,
  isStatedAndNoAmount,
  type Judge,
  looksMadeUp,
  QUOTED,
  VALUE,
} from "./values";

export interface Rule {
  /** Its two groups are the words before, and the value. */
  pattern: RegExp;
  isSecret: Judge;
}

/** Nearly all text has no group's clue, and is spared its rules. */
interface RuleGroup {
  clue: RegExp;
  rules: Rule[];
}

const { raw } = String;

function rule(before: string, isSecret: Judge, value = VALUE, flags = "gi"): Rule {
  return { pattern: new RegExp(`(${before})(${value})`, flags), isSecret };
}

const PASSWORD = raw`(?:pass(?:word|wd|phrase|code)|mot[ _-]?de[ _-]?passe|mdp|pwd(?<=[_;.]...)|_pw|_pass)`;
const KEY_KINDS = "api|access|secret|private|account|auth|app|client|master|license|signing|encryption|subscription";
const SECRET = raw`(?:secret|token|jeton|(?:${KEY_KINDS})[ _-]?key|cl(?:é|ef?) (?:d['’])?(?:api|accès|secrète|privée))`;
const NAME = `(?:${PASSWORD}|${SECRET})`;
/** These have other meanings too. */
const VAGUE_NAME = raw`(?:key|pass|pwd?|auth|credentials?|signature|salt|\bpin|\bclé|identifiants)`;
const HARMLESS_SUFFIX = "file|path|dir|ur[il]|name|type|count|limit|budget|usage|length|ttl|expir|reset|field";
const SUFFIX = raw`(?:_(?!${HARMLESS_SUFFIX})\w{1,20}|\d{1,2})?`;
/** What closes a name in JSON, Markdown, a subscript or a typed declaration. */
const CLOSING = raw`(?:\\?["'\x60]|\*\*)?\]?(?:: ?(?:string|str)(?= ?=))?`;
const EQUALS = raw`${SUFFIX}${CLOSING}[ \t]{0,20}(?:=>|[:?]?={1,3})[ \t]{0,8}`;
const COLON = raw`${SUFFIX}${CLOSING}\s{0,8}:(?:\*\*)?\s{0,20}`;
/** As in "the password of the test database" and « le mot de passe admin ». */
const OWNER = raw`(?: (?:admin|root|wi-?fi|ssh|sudo|prod|actuel|temporaire|provisoire))?(?: (?:for|of|on|to|d[eu]s?|pour|sur|d(?=['’]))[ '’](?:[^\s:=]{1,40} ){0,4}?[^\s:=]{1,40}?)?(?: \([^)\n]{1,40}\))?`;
const IS = raw`(?:,? (?:is(?: now| still)?|was|will be|est|était|sera|c['’]est)(?:\s?:\s{0,8}| )|\s?(?:[:=→]|->)\s{0,8})`;
const CHANGED = "(?:(?: [a-zé]{1,5}){0,2} (?:changed|(?:re)?set|updated|changé|remplacé))?";
const NAME_OF_PAIR = raw`(?:${NAME}|_key)${SUFFIX}\\?["']?`;

const NAMED_VALUES = [
  rule(raw`passphrase\s?: `, isNoOrdinaryWord, raw`[a-z]{2,20}(?: [a-z]{2,20}){2,11}(?=\r?\n|$)`),
  rule(raw`\becho ["']\w{0,40}?${PASSWORD}=`, isLiteral, raw`[^"'\n]+`),
  rule(PASSWORD + EQUALS, isLiteral),
  rule(PASSWORD + COLON, isNoOrdinaryWord),
  rule(raw`(?:${SECRET}|\bpass)${EQUALS}`, isNoAmount),
  rule(raw`(?:_KEY|PASS|_AUTH|_SALT|CREDENTIALS)=(?![.~]?/)`, isNoAmount, VALUE, "g"),
  rule(SECRET + COLON, isStatedAndNoAmount),
  rule(raw`\b(?:pass|pwd?)["']?: ?`, isNoAmount, QUOTED),
  rule(`${VAGUE_NAME}(?:${EQUALS}|${COLON}| (?:is|est) )`, looksMadeUp),
  // Prose
  rule(PASSWORD + OWNER + IS, isStated),
  rule(SECRET + OWNER + IS, isStatedAndNoAmount),
  rule(raw`${NAME}(?:${OWNER}${CHANGED} (?:to|en|par) |[ \t]{1,8}(?:[|-] )?)(?!-)`, looksMadeUp),
  rule(
    raw`(?:^|\s)`,
    looksMadeUp,
    raw`\S{6,100}(?= (?:as|is|comme|est) (?:(?:the|my|your|le|mon|ton) )?(?:new |nouveau )?${PASSWORD}\b(?! \w))`,
  ),
  // SQL, code and XML
  rule(raw`password(?: |\(N?)`, isLiteral, QUOTED),
  rule(raw`\(["'][\w.-]{0,40}?${NAME_OF_PAIR}, ?`, isNoAmount, QUOTED),
  rule(raw`<[\w:-]{0,30}?${NAME}>`, isNoAmount, raw`[^<\n]{1,500}(?=</)`),
  // A name and its value as two fields, as in Kubernetes
  rule(raw`${NAME_OF_PAIR}(?:,\s{0,40}|\s{1,40})(?:\\?["']?value\\?["']? ?[:=] ?|--(?:value|body)[ =])`, isNoAmount),
  rule(raw`- value: (?=[^\n]{1,200}\n {1,40}name: [\w-]{0,40}?${NAME})`, isNoAmount),
  // Options and settings
  rule(raw`(?:\s--?[a-z-]{0,30}?(?:${NAME}|pass)|requirepass) (?!-)`, isNoOrdinaryWord),
  rule(raw`\b(?:set|setx|env) [\w.:/-]{1,40}?${NAME} (?![-=])`, isStatedAndNoAmount),
  rule(raw`\blogin \S{1,60}\s{1,8}password `, isStated),
];

const isInHeader: Judge = (value, after) =>
  looksMadeUp(value, after) || (isLiteral(value, after) && /^["']/.test(after));
const AUTHORIZATION = raw`authorization${CLOSING} ?[:=,] ?\\?["'\x60]?`;
const CREDENTIAL = raw`[^\s"'\x60\\]+`;

const HEADERS = [
  rule(raw`${AUTHORIZATION}(?:digest|oauth|aws4-[\w-]{1,20}) (?=\w{1,30}=)`, isLiteral, raw`[^\n']+`),
  rule(raw`${AUTHORIZATION}(?:bearer|basic|token) `, isNoOrdinaryWord, CREDENTIAL),
  rule(raw`${AUTHORIZATION}[a-z-]{2,20} `, isInHeader, CREDENTIAL),
  rule(AUTHORIZATION, isInHeader, CREDENTIAL),
  rule(raw`\b(?:bearer|basic) `, looksMadeUp, raw`[\w.~+/=-]{12,}`),
  rule(raw`\bcookie["']?: ?["']?(?=[\w.-]{1,60}=)`, isLiteral, raw`[^\n"']+`),
];

const ADDRESSES = [
  // A port, with a path after it, is no password.
  rule(raw`://[^\s:/[]{0,100}:(?!\d{1,5}[/?#,])`, isLiteral, raw`[^\s"]{1,200}(?=@[\w[$/{-])`),
  rule("://", isLiteral, raw`[\w-]{20,200}(?=@)`),
  rule(raw`\w:`, isLiteral, raw`[^\s:]{1,100}(?=@(?:tcp|unix)\()`),
  rule(raw`(?:sqlplus |oracle:thin:)\w{1,40}/`, isLiteral, raw`[^\s@]{1,100}(?=@)`),
];

const PARAMETERS = [
  rule(raw`[?&;](?:key|sig|[\w-]{0,20}signature|auth|jwt|sid|session_?id|hmac)=`, isNoAmount, raw`[^\s"'&#]+`),
  rule("[?&]code=", looksMadeUp, raw`[^\s"'&#]+`),
];

/** An option that takes a password in some programs only. */
function option(programs: string, flag: string, value = VALUE): Rule {
  const sameCommand = raw`(?:(?!&&)[^\n|;]|(?<=\\)\n){0,300}?`;
  return rule(raw`\s(?=${flag})(?<=\b(?:${programs})(?=\s)${sameCommand})${flag}`, isLiteral, value, "g");
}

const USER = raw`[ =]?["']?[^\s:"']{0,100}:`;

const CURL_USER = "(?:-[a-zA-Z]{0,6}?[uU]|--(?:proxy-)?user)";

const COMMANDS = [
  option(raw`curl(?:\.exe)?`, raw`${CURL_USER}[ =]?["'][^\s:"']{0,100}:`, raw`[^"'\n]{1,200}(?=["'])`),
  option(raw`curl(?:\.exe)?`, CURL_USER + USER),
  option("curl", raw`(?:-b|--cookie) (?=["']?[\w.-]{1,60}=)`),
  option("https?|xh", `(?:-a|--auth)${USER}`),
  rule(raw` (?:-u|--user) ["']?[\w.@-]{1,100}:(?!\d+\b)`, looksMadeUp),
  option(raw`mysql\w{0,5}|mariadb(?:-dump)?|7za?`, "-p"),
  option(raw`login|mongo\w{0,7}|cqlsh`, "-p ?(?!-)"),
  rule(raw`\bsshpass -p ?`, isLiteral),
  option("(?:redis|valkey)-cli", "(?:-a|AUTH|auth) "),
  option("sqlcmd|bcp|zip|unzip|ipmitool|mosquitto_[ps]ub", "-P ?"),
  option(raw`ldap\w{3,6}`, "-w ?"),
  option("smbclient", raw`-U ?[^\s%]{1,60}%`),
  rule(raw`\bhtpasswd -\w{0,4}b\w{0,4} (?:\S{1,200} ){1,2}(?![|>&])`, isLiteral),
  rule(
    raw`\b(?:echo|printf) (?:-n )?(?=[^\n|]{1,200}\| ?(?:sudo -S|(?:sudo )?chpasswd|[^\n|]{0,200}--(?:password-stdin|with-token)))`,
    isLiteral,
  ),
];

export const TELLING_WORDS: readonly RuleGroup[] = [
  { clue: /authorization|bearer |basic |cookie/i, rules: HEADERS },
  { clue: /@/, rules: ADDRESSES },
  { clue: /[?&;][\w-]{3,30}=/, rules: PARAMETERS },
  {
    clue: /curl|(?:https?|xh|login|zip|7za?) |-u |--user |mysql|mariadb|mongo|cqlsh|pass|-cli |sqlcmd|bcp |ipmi|mosquitto|ldap|smbclient|sudo -S|--with-token/,
    rules: COMMANDS,
  },
  {
    clue: /identified /i,
    rules: [
      rule(
        raw`\bidentified (?:with \w{1,40} )?by (?:password )?`,
        (value, after) => /^\\?["']/.test(value) || looksMadeUp(value, after),
      ),
    ],
  },
  {
    clue: /pass|pw|mdp|secret|token|jeton|key|cl(?:é|ef? )|auth|credential|signature|salt|\bpin\b|identifiants/i,
    rules: NAMED_VALUES,
  },
];
