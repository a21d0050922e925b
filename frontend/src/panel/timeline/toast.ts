import { mdiClose } from "@mdi/js";
import { css, html, nothing, type TemplateResult } from "lit";
import { common } from "../../i18n/common";
import { iconButton } from "../../ui/icons";
import type { Editor } from "./editor";

/** What the last change did. The region is always there, so that screen readers announce it. */
export function toast(editor: Editor): TemplateResult {
  const { notice, noticed } = editor;
  return html`<div class="toasts" role="status">
    ${
      notice
        ? html`<div class="toast row">
            <p class="grow">${notice.text}</p>
            ${noticed ? html`<button @click=${() => editor.undo(noticed)}>${common("undo")}</button>` : nothing}
            ${iconButton(mdiClose, common("dismiss"), () => editor.tell())}
          </div>`
        : nothing
    }
  </div>`;
}

export const toastStyles = css`
  .toasts {
    position: fixed; z-index: 5; inset: auto 8px 16px; display: flex; justify-content: center;
    pointer-events: none;
  }
  .toast {
    --accent: #7fd4ff;
    gap: 0; min-width: 300px; max-width: 640px; padding: 4px 4px 4px 16px; border-radius: 8px; pointer-events: auto;
    background: #323232; color: #fff; box-shadow: 0 3px 12px rgb(0 0 0 / 0.35);
  }
  @media (max-width: 1100px) { .toasts { bottom: calc(68px + var(--safe-area-inset-bottom, 0px)); } }
`;
