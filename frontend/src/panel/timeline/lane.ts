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
    if (label?.resident === HOUSEHOLD) return { ...stretch, label, note: t("forHousehold") };
    return {
      ...stretch,
      label: undefined,
      note: t("fromSource", { source: t("residentsLabels") }),
    };
  });
  return [...linked, ...given];
}

/** What stays the same when a label is moved, so that its button keeps the focus. */
export function keyOf(piece: Piece, pieces: Piece[]): string {
  const id = piece.label?.id;
  if (!id) return `${piece.note} ${piece.activity} ${piece.start}`;
  return `${id} ${pieces.filter((one) => one.label?.id === id).indexOf(piece)}`;
}
