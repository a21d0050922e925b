/** The pending questions, and their habits in words. */

import { duration, MINUTE } from "../../data/clock";
import type { Home } from "../../data/home";
import type { Habit, Question, Span } from "../../data/types";
import { list } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import strings from "../../strings/habits.json";

const t = translator(strings);

/** The questions that the user may answer. */
export const pending = (home: Home): Question[] =>
  home.status.questions.filter(({ resident }) => home.person(resident).can_label);

/** Such as "Yesterday, 19:05–19:20". */
export const when = ({ clock }: Home, span: Span): string =>
  `${clock.dayOf(span.start)}, ${clock.span(span)}`;

/** Such as "Most evenings: 15 min in Kitchen". */
export function headline({ frequency, part_of_day, minutes, quiet, area }: Habit): string {
  const often = t(`${frequency}_${part_of_day}`);
  const length = duration(minutes * MINUTE);
  return quiet ? t("quiet", { often, length, area }) : t("visit", { often, length, area });
}

/** What comes before it, and what it sets off. */
export function details(home: Home, { after, sensors }: Habit): string[] {
  return [
    ...(after ? [t("after", { activity: home.activity(after).name })] : []),
    ...(sensors.length ? [t("using", { sensors: list(sensors) })] : []),
  ];
}
