import { mdiCheck, mdiCheckCircle, mdiPencilOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { duration, MINUTE } from "../../data/clock";
import type { Home } from "../../data/home";
import type { Episode, Stretch } from "../../data/types";
import { sure } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import strings from "../../strings/timeline.json";
import { badge } from "../../ui/activities";
import { icon, iconButton } from "../../ui/icons";
import type { Editor } from "./editor";

const t = translator(strings);

/** The activity that most of an episode is labelled as. Later labels in the list outrank earlier. */
function labelledAs({ start, end }: Episode, labels: Stretch[]): string | undefined {
  const near = labels.filter((label) => label.start < end && start < label.end);
  const seconds = new Map<string | undefined, number>();
  for (let time = start; time < end; time += MINUTE) {
    const activity = near.findLast((label) => label.start <= time && time < label.end)?.activity;
    seconds.set(activity, (seconds.get(activity) ?? 0) + MINUTE);
  }
  return [...seconds].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The day's episodes in words, newest first, each confirmed with one tap. */
export function episodeList(
  home: Home,
  editor: Editor,
  resident: string,
  episodes: Episode[],
  labels: Stretch[],
) {
  if (!episodes.length) return nothing;
  // The household is "cooking" when one resident is. Confirming that would say that all were.
  const shared = home.isEveryone(resident);
  const editable = home.person(resident).can_label;
  const line = (episode: Episode) => {
    const look = home.activity(episode.activity);
    const draft = { ...episode, resident, recognised: true };
    const what = `${look.name}, ${home.clock.span(episode)}`;
    const label = labelledAs(episode, labels);
    const confirmable = editable && (!shared || episode.activity === "away");
    const verdict = label
      ? html`<span class="verdict tinted small">
          ${icon(mdiCheckCircle)}<span class="cut ${label === episode.activity ? "word" : ""}">${label === episode.activity ? t("confirmed") : t("was", { activity: home.activity(label).name })}</span>
        </span>`
      : nothing;
    return html`<li class="row episode">
      ${badge(look)}
      <div class="grow">
        <div class="cut"><b>${look.name}</b> <span class="muted small">${duration(episode.end - episode.start)}</span></div>
        <div class="muted small cut">${home.clock.span(episode)} · ${sure(episode.confidence)}</div>
      </div>
      <div class="row verbs">
        ${verdict}
        ${
          confirmable && !label
            ? html`<button class="tonal" aria-label=${t("confirmThis", { episode: what })} title=${t("confirm")} @click=${() => editor.confirm(draft)}>
                ${icon(mdiCheck)}<span class="word">${t("confirm")}</span>
              </button>`
            : nothing
        }
        ${editable ? iconButton(mdiPencilOutline, t("correctThis", { episode: what }), () => editor.open(draft)) : nothing}
      </div>
    </li>`;
  };
  const hint = shared ? t("pickResident") : t("confirmHint");
  return html`<section class="card stack tight">
    <div><h2>${t("episodes")}</h2>${editable ? html`<p class="muted">${hint}</p>` : nothing}</div>
    <ul class="episodes">${repeat(episodes.toReversed(), ({ start }) => start, line)}</ul>
  </section>`;
}

export const episodeStyles = css`
  .episodes { columns: 420px; column-gap: 32px; }
  .episode { --badge: 36px; padding-block: 8px; border-top: 1px solid var(--line); break-inside: avoid; }
  .verbs { position: relative; gap: 0; margin-inline-end: -8px; }
  .verbs .tonal { padding: 0 12px; }
  .verbs .round { --icon: 20px; color: var(--secondary-text-color); }
  .verdict { --colour: var(--success-color); --icon: 16px; display: flex; align-items: center; gap: 4px; max-width: 140px; }
  @media (max-width: 500px) {
    .word { position: absolute; width: 1px; clip-path: inset(50%); overflow: hidden; }
    .verdict:has(.word) { --icon: 22px; padding-inline: 11px; }
    .verdict { max-width: 84px; }
  }
`;
