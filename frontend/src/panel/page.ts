import { type Task, TaskStatus } from "@lit/task";
import { html, LitElement } from "lit";
import { property } from "lit/decorators.js";
import { fire } from "../data/hass";
import type { Home } from "../data/home";
import type { Person } from "../data/types";
import { common } from "../i18n/common";
import { choices } from "../ui/parts";
import { failure, loading } from "../ui/states";

/** One page of the panel. The panel keeps the chosen `resident` from page to page. */
export class Page extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property() resident = "";

  /** Keeps the last result on screen while a newer one loads. */
  protected loaded<A extends readonly unknown[], T>(task: Task<A, T>, show: (value: T) => unknown) {
    if (task.status === TaskStatus.ERROR) {
      return html`<div class="card">${failure(task.error, () => task.run())}</div>`;
    }
    return task.value === undefined
      ? html`<div class="card">${loading(5)}</div>`
      : show(task.value);
  }

  protected whose(people: Pick<Person, "id" | "name">[], chosen = this.resident) {
    return choices(common("whose"), people, chosen, (id) => fire(this, "resident-chosen", id));
  }
}
