import { mdiClose } from "@mdi/js";
import { css, html, LitElement } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { common } from "../i18n/common";
import { BackButton } from "./back-button";
import { controls } from "./control-styles";
import { focused, keepFocus, Place } from "./focus";
import { iconButton } from "./icons";
import { base } from "./styles";
import { ignoreSecondTap } from "./taps";

/** A modal dialog, and on a phone a bottom sheet. It is open for as long as it is rendered. */
@customElement("home-activity-dialog")
export class Dialog extends LitElement {
  @property() heading = "";
  @property() subheading = "";
  @query("dialog") private dialog!: HTMLDialogElement;
  private opener?: Place;

  constructor() {
    super();
    new BackButton(this, () => this.dialog.close());
  }

  protected override firstUpdated(): void {
    ignoreSecondTap();
    this.opener = new Place(focused() as HTMLElement);
    this.dialog.showModal();
  }

  /** Home Assistant takes a page out while its tab is hidden, and puts it back later. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.dialog?.showModal();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    ignoreSecondTap();
    this.dialog?.close();
    this.opener?.focus();
    keepFocus();
  }

  /** Only the user closes it. Being taken out of the page must not drop what was entered. */
  private onClose(): void {
    if (this.isConnected && !this.dialog.open) this.dispatchEvent(new Event("closed"));
  }

  /** Escape would also close a dialog of Home Assistant's that the card is in. */
  private onKey(event: KeyboardEvent): void {
    if (event.key === "Escape") event.stopPropagation();
  }

  private onPointerDown(event: Event): void {
    if (event.target === this.dialog) this.dialog.close();
  }

  protected override render() {
    return html`<dialog
      aria-labelledby="heading"
      @close=${this.onClose}
      @keydown=${this.onKey}
      @mousedown=${this.onPointerDown}
    >
      <div class="sheet">
        <header class="row">
          ${iconButton(mdiClose, common("close"), () => this.dialog.close())}
          <div class="grow">
            <h2 id="heading">${this.heading}</h2>
            <div class="muted">${this.subheading}</div>
          </div>
        </header>
        <div class="body"><slot></slot></div>
        <slot name="actions"></slot>
      </div>
    </dialog>`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host { display: contents; }
      dialog {
        width: 480px; max-width: 100vw; max-height: none; padding: 0; border: 0;
        border-radius: var(--ha-dialog-border-radius, 24px);
        background: var(--surface); color: inherit;
        box-shadow: 0 8px 32px rgb(0 0 0 / 0.3);
      }
      dialog::backdrop { background: rgb(0 0 0 / 0.5); }
      .sheet { display: flex; flex-direction: column; max-height: 90dvh; }
      header { padding: 12px 24px 8px 12px; gap: 8px; }
      h2 { font-size: 20px; }
      .body { padding: 8px 24px 24px; overflow-y: auto; }
      ::slotted([slot="actions"]) { padding: 0 24px 20px; }
      @media (max-width: 500px) {
        dialog { width: 100vw; margin-bottom: 0; border-radius: 24px 24px 0 0; }
        .sheet { padding-bottom: env(safe-area-inset-bottom); }
        .body { padding-inline: 16px; }
        ::slotted([slot="actions"]) { padding-inline: 16px; }
      }
    `,
  ];
}
