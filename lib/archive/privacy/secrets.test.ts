import { describe, expect, test } from "vitest";
import { maskSecrets } from "./mask";

const linesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.replaceAll("⏎", "\n"));

/** § stands for the secret. These leave no doubt, so even a plain word is masked. */
const PLAIN_FORMS = linesOf(String.raw`
The password is: §
the password is §
My password is §.
the password is § and the user is ana
The password for the staging database is §
password for ana@example.test: §
Password (prod): §
The admin password was "§" last week
Password:⏎§
the API key is §
Here is the token: §
mdp : §
MDP: § merci
mdp=§
mot de passe de la base : §
Mot de passe admin : §
Le mot de passe est §
le mot de passe, c'est §
Le mot de passe du serveur de test est « § », merci
le mot de passe d’Ana est : §
voici le jeton : §
clé API : §
la clé d'API est §
CREATE USER ana IDENTIFIED BY '§';
ALTER USER 'a'@'%' IDENTIFIED WITH mysql_native_password BY '§';
alter role ana with encrypted password '§';
CREATE LOGIN ana WITH PASSWORD = '§';
SET PASSWORD FOR 'ana'@'localhost' = '§';
UPDATE user SET authentication_string = PASSWORD('§')
curl -H "Authorization: §" localhost
curl -H 'authorization: bearer §' localhost
curl -H "Authorization: ApiKey §" localhost
curl -H "Proxy-Authorization: Negotiate §" localhost
Authorization: Digest username="ana", response="§"
{"Authorization": "SSWS §"}
headers["Authorization"] = "§"
curl -H "X-Api-Key: §" localhost
curl -H "PRIVATE-TOKEN: §" localhost
curl -H "Cookie: theme=dark; sid=§" localhost
curl -b 'sid=§' localhost
curl -uana:§ localhost
curl --user=ana:§ localhost
curl -sSu "ana:§" localhost
curl localhost \⏎  --proxy-user ana:§
curl -u :§ localhost
http -a ana:§ localhost
wget --http-password=§ localhost
postgres://ana:§@db/shop
redis://:§@cache:6379
mongodb+srv://ana:a/b#c?§@cluster.example.test/shop
smtp://ana@example.test:§@mail.example.test
ana:§@tcp(db:3306)/shop
sqlplus ana/§@orcl
https://example.test/map?v=3&key=§&lang=fr
https://example.test/a.zip?sv=2024&sig=§
https://example.test/a?X-Amz-Signature=§
jdbc:mysql://db/shop?user=ana&password=§
Server=db;User Id=ana;Password=§;Encrypt=true
Driver={SQL};Uid=ana;Pwd=§;
AccountName=shop;AccountKey=§;EndpointSuffix=example.test
host=db user=ana password=§ dbname=shop
PASS=§ ./deploy
DBPASS=§
echo 'APP_PASSWORD=my own §' > .env
SMTP_PASS="§"
PGPASSWORD=§ psql
MYSQL_PWD=§ mysql
DB_PW=§
$env:API_TOKEN = "§"
ENV DB_PASSWORD §
os.environ["DB_PASSWORD"] = "§"
config['api_key']='§'
settings[:password] = '§'
password: str = "§"
if (password === "§") {
auth: { user: "ana", pass: "§" }
define('DB_PASSWORD', '§');
user.setPassword("§")
<db:password>§</db:password>
<add key="ApiKey" value="§" />
- name: DB_PASSWORD⏎  value: §
- name: STRIPE_KEY⏎  value: "§"
- value: §⏎  name: API_TOKEN
{"name": "CLIENT_SECRET", "value": "§"}
kubectl create secret generic db --from-literal=password=§
gh secret set NPM_TOKEN --body §
aws configure set aws_secret_access_key §
//registry.example.test/:_authToken=§
machine example.test login ana password §
{"name":"API_TOKEN","value":"§"}
CREATE LOGIN etl WITH PASSWORD = N'§'
password = b"§"
curl -u "ana:two § words" localhost
redis-cli -h cache -a § ping
redis-server --requirepass §
mongosh -u ana -p §
mariadb -uana -p§ shop
sqlcmd -S db -U sa -P '§'
ldapsearch -D cn=admin -w §
sshpass -p § ssh host
smbclient //host/share -U ana%§
unzip -P § a.zip
keytool -list -storepass §
htpasswd -bc .htpasswd ana §
echo § | sudo -S ls
echo "§" | docker login -u ana --password-stdin
password="§
`);

/** Here, only what is no word can be told from the rest of a sentence. */
const VAGUE_FORMS = linesOf(`
log in as ana with password § then open the cart
change the password to § please
avec le mot de passe § sur la recette
remplace le mot de passe par § demain
the password was changed to § yesterday
le mot de passe a été remplacé par § hier
use § as the password
mets § comme mot de passe, puis valide
the token is § but it expires soon
user: ana, pass: §
pw: §
key: §
the key is §
credentials: ana/§
Authorization: §
Authorization: Custom § on every call
| password | § |
CREATE USER ana IDENTIFIED BY §;
openssl rsa -passin pass:§
https://example.test/callback?code=§
`);

describe.each([
  ["tournesol", [...PLAIN_FORMS, "passphrase: purple § battery lamp"]],
  ["Zq7tournesol", [...PLAIN_FORMS, ...VAGUE_FORMS]],
  ["x9!Z$q*tournesol", [...PLAIN_FORMS, ...VAGUE_FORMS]],
])("%s", (secret, forms) => {
  test("is masked in every form, once and for all", () => {
    const masked = forms.map((form) => maskSecrets(form.replace("§", () => secret)));
    expect(masked.filter((text) => /tournesol|Zq7|x9!/.test(text))).toEqual([]);
    expect(masked.map(maskSecrets)).toEqual(masked);
  });
});

// Put together here, so that no scanner takes this file for a leak.
const BODY = "0a1b2c3d".repeat(4);
const PREFIXES = `sk-proj- sk_live_ gsk_ xai- pplx- r8_ hf_ ntn_ lin_api_ figd_ dckr_pat_ glrt- glsa_ glc_ hvs. vcp_ sbp_
  sb_secret_ shpss_ GOCSPX- tskey-auth- ops_ey dapi SK SG.${BODY}. 123456789:AA discord.com/api/webhooks/1/`;

test.each(PREFIXES.split(/\s+/))("a key that starts with %s is masked without a name", (prefix) => {
  expect(maskSecrets(`try ${prefix}${BODY} there`)).toMatch(/^try \d*\[masked\] there$/);
});

test("a long random word is masked, whoever made it", () => {
  expect(maskSecrets("try acme_q7RtZ2mKx9LpW4vBn8YcH3dFs6GjT1aE there")).toBe("try [masked] there");
});

const ORDINARY = linesOf(`
fix the password reset page
Fix password reset: emails are not sent
Forgot password: the link is broken
The password is required.
The password is wrong, and the form says nothing.
The password is stored in plain text
When the password is too short, show an error
The password field is empty
Password: must have 12 characters
Add a "show password" button
Send the password to the server over TLS
The token is expired.
The token is sent with each request
The token limit is 200000
Keep the token budget: 2000 tokens at most
token: 1500
The secret is to keep briefs short.
The API key is in .env
The key is consistency.
Key: use small commits
First pass: read the files. Second pass: summarise.
Tests pass: 128
The bug was identified by Ana
Authorization: only admins may delete
Add authorization, then logging.
Use basic authentication for now
The cookie: why is it dropped?
Corrige la page de réinitialisation du mot de passe
Mot de passe oublié : le lien ne marche pas
Le mot de passe est incorrect.
Le mot de passe est trop court
Le mot de passe est vérifié côté serveur
Le mot de passe de l'utilisateur est obligatoire.
Mot de passe : il doit faire 12 caractères
Le jeton est expiré.
La clé est de rester simple
Le secret est dans le coffre
git push -u origin main:main
git show 3f786850e387550fdab836ed7e6dc881de23001b
date -u +%H:%M
docker run -u node:node -p 8080:80 app
rsync -avu host:/srv/app .
ssh -p 2222 ana@host
mysql -u root -p shop
mysql shop && mkdir -p out
curl http://localhost:5173/@vite/client
curl -o out.json "https://example.test/search?q=password&page=2"
npm install @types/node@22
grep -rn "password" src/auth2/login.ts
grep -n token lib/oauth2.ts
grep "TOKEN=" .env
TOKEN=$(gh auth token) make
curl -H "Authorization: Bearer $API_TOKEN" localhost
psql postgres://ana:$PGPASSWORD@db/shop
PASSWORD_FILE=/run/secrets/db
PWD=/home/ana/shop
PASS=0; FAIL=0
npm_config_update_notifier_enabled=false
const token = process.env.API_TOKEN;
const token = await getToken();
const password = form.get('password')
password = request.form['password']
SELECT id FROM users WHERE password IS NULL
use Argon2 as the password hash
The password was changed to something longer
{"first_token_ms":800}
interface Login { password: string; token: string }
id = Column(Integer, primary_key=True)
sorted(rows, key=len)
<li key={item.id}>
secret:⏎  name: db
Use --password to give it
Rename AbstractOAuth2AuthorizationRequestResolverFactory
Open session 0b9f6c1e-52d7-4a83-9c41-7e2f5a6d8b30
`);

test("ordinary English, French and commands stay as they are", () => {
  expect(ORDINARY.map(maskSecrets)).toEqual(ORDINARY);
});
