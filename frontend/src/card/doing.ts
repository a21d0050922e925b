import type { Home } from "../data/home";
import { type Area, OTHER } from "../data/types";
import { translator } from "../i18n/translate";
import kinds from "../strings/area-kinds.json";
import strings from "../strings/card.json";
import phrases from "../strings/in-room.json";

const t = translator(strings);
const kindName = translator(kinds);
const inKind = translator(phrases);

const KINDS = Object.keys(phrases) as (keyof typeof phrases)[];

/** The article and the case are known only for a room that has the usual name of its kind. */
function inRoom({ name }: Area): string {
  const kind = KINDS.find((one) => kindName(one).toLowerCase() === name.toLowerCase());
  return kind ? inKind(kind) : t("inNamedRoom", { area: name });
}

/** What someone is doing, in words. For `other` that is "Up and about, in the living room". */
export function doing(home: Home, activity: string | null, area: string | null): string {
  const { name } = home.activity(activity);
  if (activity !== OTHER) return name;
  const renamed = home.status.activities.some(
    ({ id, named_by_user }) => id === OTHER && named_by_user,
  );
  const what = renamed ? name : t("upAndAbout");
  const [room] = home.rooms(area ? [area] : []);
  return room ? t("doingWhere", { doing: what, where: inRoom(room) }) : what;
}
