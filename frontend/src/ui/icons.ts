import {
  mdiAccount,
  mdiBedKingOutline,
  mdiCountertopOutline,
  mdiDesk,
  mdiDoor,
  mdiShowerHead,
  mdiSofaOutline,
  mdiTableChair,
  mdiTextureBox,
  mdiToilet,
  mdiTreeOutline,
  mdiWashingMachine,
} from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Area } from "../data/types";

const AREA_ICONS: Record<string, string> = {
  bathroom: mdiShowerHead,
  bedroom: mdiBedKingOutline,
  dining_room: mdiTableChair,
  hall: mdiDoor,
  kitchen: mdiCountertopOutline,
  living_room: mdiSofaOutline,
  office: mdiDesk,
  outdoor: mdiTreeOutline,
  resident: mdiAccount,
  toilet: mdiToilet,
  utility: mdiWashingMachine,
};

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

export function areaIcon(area: Area): TemplateResult {
  return icon(AREA_ICONS[area.kind] ?? mdiTextureBox);
}

export function iconButton(path: string, label: string, act: () => void, disabled = false) {
  return html`<button class="round" aria-label=${label} title=${label} ?disabled=${disabled} @click=${act}>
    ${icon(path)}
  </button>`;
}
