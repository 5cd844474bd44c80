// English as Pulumi's plugin inflects it, mistakes and all: its plurals are property names on the wire.

type Rule = readonly [ending: RegExp, replacement: string];

const words = (text: string): string[] => text.trim().split(/\s+/);
const pairs = (text: string): [string, string][] => words(text).map((pair) => pair.split("/") as [string, string]);

const IRREGULAR = pairs(`
  atlas/atlases beef/beefs brother/brothers cafe/cafes child/children cookie/cookies corpus/corpuses cow/cows
  foot/feet ganglion/ganglions genie/genies genus/genera goose/geese graffito/graffiti hero/heroes hoof/hoofs
  loaf/loaves man/men money/monies mongoose/mongooses move/moves mythos/mythoi niche/niches numen/numina
  occiput/occiputs octopus/octopuses opus/opuses ox/oxen penis/penises person/people potato/potatoes sex/sexes
  soliloquy/soliloquies testis/testes tooth/teeth trilby/trilbys turf/turfs`);
const IRREGULAR_TO_SINGULAR_ONLY = pairs("foe/foes wave/waves curve/curves cache/caches");

const UNCHANGED_WORDS: ReadonlySet<string> = new Set(
  words(`
  amoyese bison borghese bream breeches britches buffalo cantus carp chassis clippers cod coitus congoese contretemps
  corps debris diabetes djinn eland elk equipment faroese flounder foochowese gallows genevese genoese gilbertese
  graffiti headquarters herpes hijinks hottentotese information innings jackanapes kiplingese kongoese lucchese
  mackerel maltese mews moose mumps nankingese news nexus niasese pekingese piedmontese pincers pistoiese pliers
  portuguese proceedings rabies rice rhinoceros salmon sarawakese scissors sea-bass series shavese shears siemens
  species swine testes trousers trout tuna vermontese wenchowese whiting wildebeest yengeese`),
);
const UNCHANGED_ENDING = /(?:media|[nrlm]ese|deer|fish|measles|ois|pox|sheep)$/i;

const TO_PLURAL: readonly Rule[] = [
  [/^people$/i, "$&"],
  [/(s)tatus$/i, "$1tatuses"],
  [/quiz$/i, "$&zes"],
  [/([ml])ouse$/i, "$1ice"],
  [/(matr|vert|ind)[ie]x$/i, "$1ices"],
  [/(?:x|ch|ss|sh)$/i, "$&es"],
  [/([^aeiouy]|qu)y$/i, "$1ies"],
  [/hive$/i, ""],
  [/(?:([^f])fe|([lre])f)$/i, "$1$2ves"],
  [/sis$/i, "ses"],
  [/([ti])um$/i, "$1a"],
  [/(p)erson$/i, "$1eople"],
  [/(m)an$/i, "$1en"],
  [/(c)hild$/i, "$1hildren"],
  [/(buffal|tomat)o$/i, "$1oes"],
  [/(alumn|bacill|cact|foc|fung|nucle|radi|stimul|syllab|termin|vir)us$/i, "$1i"],
  [/us$/i, "uses"],
  [/alias$/i, "$&es"],
  [/(ax|cris|test)is$/i, "$1es"],
  [/s$/i, "s"],
  [/.$/s, "$&s"],
];

const TO_SINGULAR: readonly Rule[] = [
  [/ss$/i, "$&"],
  [/(s)tatuses$/i, "$1tatus"],
  [/(menu)s$/i, "$1"],
  [/(quiz)zes$/i, "$1"],
  [/(matr)ices$/i, "$1ix"],
  [/(vert|ind)ices$/i, "$1ex"],
  [/^(ox)en/i, "$1"],
  [/(alias)(?:es)*$/i, "$1"],
  [/(alumn|bacill|cact|foc|fung|nucle|radi|stimul|syllab|termin|viri?)i$/i, "$1us"],
  [/([ftw]ax)es/gi, "$1"],
  [/(cris|ax|test)es$/i, "$1is"],
  [/(cache|shoe|slave)s$/i, "$1"],
  [/(o)es$/i, "$1"],
  [/ouses$/, "ouse"],
  [/([^a])uses$/, "$1us"],
  [/([ml])ice$/i, "$1ouse"],
  [/(x|ch|ss|sh)es$/i, "$1"],
  [/(m)ovies$/i, "$1ovie"],
  [/(s)eries$/i, "$1eries"],
  [/([^aeiouy]|qu)ies$/i, "$1y"],
  [/(tive)s$/i, "$1"],
  [/([lre])ves$/i, "$1f"],
  [/([^fo])ves$/i, "$1fe"],
  [/(analy|diagno|^ba|parenthe|progno|synop|the)ses$/i, "$1sis"],
  [/([ti])a$/i, "$1um"],
  [/(p)eople$/i, "$1erson"],
  [/(m)en$/i, "$1an"],
  [/(c)hildren$/i, "$1hild"],
  [/(n)ews$/i, "$1ews"],
  [/eaus$/, "eau"],
  [/us$/, "$&"],
  [/s$/i, ""],
];

function inflector(irregular: ReadonlyMap<string, string>, rules: readonly Rule[]): (name: string) => string {
  return (name) => {
    const lower = name.toLowerCase();
    const other = irregular.get(lower);
    if (other !== undefined) return name.charAt(0) + other.slice(1);
    if (UNCHANGED_WORDS.has(lower) || UNCHANGED_ENDING.test(name)) return name;
    const rule = rules.find(([ending]) => name.search(ending) >= 0);
    return rule ? name.replace(...rule) : name;
  };
}

export const pluralize: (name: string) => string = inflector(new Map(IRREGULAR), TO_PLURAL);

export const singularize: (name: string) => string = inflector(
  new Map([...IRREGULAR, ...IRREGULAR_TO_SINGULAR_ONLY].map(([singular, plural]) => [plural, singular])),
  TO_SINGULAR,
);
