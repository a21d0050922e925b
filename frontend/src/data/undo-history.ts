import type { Api } from "./api";
import type { ServerError } from "./hass";
import type { Status } from "./types";

const KEY = "home-activity-undo";
/** The server remembers no more than this. */
const MOST_STEPS = 50;

export interface Step {
  edit: string;
  /** What the edit did, in words. */
  text: string;
  /** For an edit made on the card: what was said, when, and which labels that displaced. */
  correction?: { resident: string; activity: string; time: number; displaced?: string };
}

const read = (): Step[] => JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
const write = (steps: Step[]) => sessionStorage.setItem(KEY, JSON.stringify(steps));
const forget = ({ edit }: Step) => write(read().filter((step) => step.edit !== edit));

/** The edits made in this browser tab, on the card or in the panel. They outlive a reload. */
export const undoHistory = {
  /** Those that can still be undone, which after a restart is none. */
  steps: ({ undoable }: Status): Step[] => read().filter(({ edit }) => undoable.includes(edit)),

  add(step: Step): void {
    write([...read().filter(({ edit }) => edit !== step.edit), step].slice(-MOST_STEPS));
  },

  /** A step stays until the server has undone it or said that it never can. */
  async undo(api: Api, step: Step): Promise<void> {
    try {
      await api.undo(step.edit);
    } catch (error) {
      if ((error as ServerError).translation_key === "cannot_undo") forget(step);
      throw error;
    }
    forget(step);
  },
};
