import {
  mdiBed,
  mdiDotsHorizontal,
  mdiHandWash,
  mdiHelp,
  mdiHomeExportOutline,
  mdiLaptop,
  mdiPotSteam,
  mdiShower,
  mdiSilverwareClean,
  mdiSilverwareForkKnife,
  mdiSofa,
  mdiTelevision,
  mdiToilet,
} from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Named } from "../data/types";
import { common } from "../i18n/common";
import { icon } from "./icons";

export interface Look {
  name: string;
  colour: string;
  /** An icon, or a custom activity's initial, so that colour is never the only sign. */
  glyph: TemplateResult;
}

// Mid tones: each carries a white icon, and stands out from a light and from a dark card.
const BUILT_IN = new Map<string, [colour: string, path: string]>([
  ["away", ["#7a9a01", mdiHomeExportOutline]],
  ["sleeping", ["#5c6bc0", mdiBed]],
  ["cooking", ["#ef6c00", mdiPotSteam]],
  ["eating", ["#b88a00", mdiSilverwareForkKnife]],
  ["washing_dishes", ["#009688", mdiSilverwareClean]],
  ["bathroom", ["#00a0b5", mdiHandWash]],
  ["showering", ["#1e88e5", mdiShower]],
  ["toileting", ["#a1786a", mdiToilet]],
  ["working", ["#43a047", mdiLaptop]],
  ["watching_tv", ["#ab47bc", mdiTelevision]],
  ["relaxing", ["#ec407a", mdiSofa]],
  ["other", ["#8e8e8e", mdiDotsHorizontal]],
]);
const CUSTOM = ["#e53935", "#7e57c2", "#4f6d7a", "#0277bd", "#c2185b", "#2e7d62", "#b5651d"];

export function lookOf(id: string | null, activities: Named[]): Look {
  if (id === null) return { name: common("unavailable"), colour: "#8e8e8e", glyph: icon(mdiHelp) };
  const name = activities.find((activity) => activity.id === id)?.name ?? id;
  const builtIn = BUILT_IN.get(id);
  if (builtIn) return { name, colour: builtIn[0], glyph: icon(builtIn[1]) };
  const index = activities.filter((one) => !BUILT_IN.has(one.id)).findIndex((one) => one.id === id);
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase();
  return {
    name,
    colour: CUSTOM[Math.max(index, 0) % CUSTOM.length] as string,
    glyph: html`<span class="icon initial" aria-hidden="true">${initial}</span>`,
  };
}

export function badge({ colour, glyph }: Look): TemplateResult {
  return html`<span class="badge" style="--colour:${colour}">${glyph}</span>`;
}

export function tag({ colour, glyph, name }: Look): TemplateResult {
  return html`<span class="tag" style="--colour:${colour}">${glyph}<span>${name}</span></span>`;
}
