import { HOUSEHOLD, type Label, type Piece, type Told } from "../../data/types";
import { translator } from "../../i18n/translate";
import strings from "../../strings/timeline.json";

const t = translator(strings);

/** One person's lane: what counts of the user's labels, over those of linked entities. */
export function lanePieces(resident: string, labels: Label[], told: Told[]): Piece[] {
  const linked = labels
    .filter((label) => label.source && [resident, HOUSEHOLD].includes(label.resident))
    .sort((a, b) => a.resident.length - b.resident.length)
    .map((label) => ({ ...label, note: t("fromSource", { source: label.source }) }));
  const given = told.map((stretch): Piece => {
    if (stretch.held) return { ...stretch, label: undefined, note: t("held") };
    const label = labels.find(({ id }) => id && id === stretch.label);
    if (label?.resident === resident) return { ...stretch, label, note: "" };
    if (label?.resident === HOUSEHOLD) return { ...stretch, label, note: t("forEveryone") };
    return {
      ...stretch,
      label: undefined,
      note: t("fromSource", { source: t("residentsLabels") }),
    };
  });
  return [...linked, ...given];
}
