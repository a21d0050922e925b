/** Text in the language of the user's profile. The strings are in `../strings`, a file a feature. */

const LANGUAGES = ["en", "de", "fr", "nl", "es"] as const;

type Language = (typeof LANGUAGES)[number];
/** With several forms, the value `count` chooses among them. */
type Text = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
type Values = Record<string, string | number>;

/** The profile's language, such as `en-GB`. Home Assistant keeps it on the document. */
export const locale = (): string => document.documentElement.lang || "en";

/** The profile's language if there are strings in it, and English otherwise. */
export function language(): Language {
  const [wanted] = locale().split("-");
  return LANGUAGES.find((one) => one === wanted) ?? "en";
}

/** Puts values in the places marked `{name}`. */
export function fill(text: string, values: Values): string {
  return text.replace(/{(\w+)}/g, (mark, name) => values[name]?.toLocaleString(locale()) ?? mark);
}

/** Returns the function that looks up one file's strings. An unknown key does not compile. */
export function translator<Key extends string>(strings: Record<Key, Record<Language, Text>>) {
  return (key: Key, values: Values = {}): string => {
    const text = strings[key][language()];
    if (typeof text === "string") return fill(text, values);
    const form = new Intl.PluralRules(language()).select(Number(values.count));
    return fill(text[form] ?? text.other, values);
  };
}
