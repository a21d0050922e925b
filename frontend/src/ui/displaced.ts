import type { Home } from "../data/home";
import type { Edit } from "../data/types";
import { list } from "../i18n/format";
import { translator } from "../i18n/translate";
import strings from "../strings/labelling.json";

const t = translator(strings);

const NAMED = 4;

/** Says which labels an edit took time from, if any. */
export function displacedBy(home: Home, { displaced }: Edit): string | undefined {
  if (!displaced.length) return undefined;
  const names = displaced.slice(0, NAMED).map((label) => {
    const whose = home.residents.length ? `${home.person(label.resident).name}, ` : "";
    return `${home.activity(label.activity).name} (${whose}${home.clock.period(label)})`;
  });
  const count = displaced.length - NAMED;
  return t("displaced", {
    labels: list(count > 0 ? [...names, t("moreLabels", { count })] : names),
  });
}
