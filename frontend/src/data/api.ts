import { fill, language } from "../i18n/translate";
import { ignoreSecondTap } from "../ui/taps";
import type { Connection, Hass, ServerError } from "./hass";
import type {
  Day,
  Draft,
  Edit,
  Explanation,
  Label,
  Mode,
  ModelInfo,
  Span,
  Today,
  Told,
} from "./types";

interface Translations {
  resources: Record<string, string>;
}

/** The integration's websocket commands. Days are those of `timeZone`. */
export class Api {
  private readonly underWay = new Map<string, Promise<unknown>>();

  constructor(
    private readonly connection: Connection,
    private readonly callApi: Hass["callApi"],
    readonly timeZone: string,
  ) {}

  async send<T>(command: string, fields: object = {}): Promise<T> {
    try {
      return await this.connection.sendMessagePromise({
        type: `home_activity/${command}`,
        ...fields,
      });
    } catch (error) {
      throw await this.translated(error as ServerError);
    }
  }

  /** Sends a command that changes something. A double tap or a repeated key sends it only once. */
  change<T>(command: string, fields: object = {}): Promise<T> {
    ignoreSecondTap();
    const key = JSON.stringify([command, fields]);
    const request =
      this.underWay.get(key) ?? this.send(command, fields).finally(() => this.underWay.delete(key));
    this.underWay.set(key, request);
    return request as Promise<T>;
  }

  /** The server's messages are in English, and come with the key of their translation. */
  async translated(error: ServerError): Promise<ServerError> {
    const { translation_domain: domain, translation_key: key } = error;
    if (!key) return error;
    const { resources } = await this.connection.sendMessagePromise<Translations>({
      type: "frontend/get_translations",
      language: language(),
      category: "exceptions",
      integration: domain,
    });
    const text = resources[`component.${domain}.exceptions.${key}.message`];
    return text ? { ...error, message: fill(text, error.translation_placeholders ?? {}) } : error;
  }

  today(): Promise<Today> {
    return this.send("today", { time_zone: this.timeZone });
  }

  explain(resident: string): Promise<Explanation> {
    return this.send("explain", { resident, language: language() });
  }

  correct(resident: string, activity: string): Promise<Edit | null> {
    return this.change("correct", { resident, activity });
  }

  automatic(resident: string): Promise<void> {
    return this.change("automatic", { resident });
  }

  /** With `null`, the mode is recognised again. */
  setMode(mode: Mode["mode"] | null): Promise<void> {
    return this.change("set_mode", { mode });
  }

  day(date: string): Promise<Day> {
    return this.send("day", { date, time_zone: this.timeZone });
  }

  labels({ start, end }: Span): Promise<Label[]> {
    return this.send("labels", { start, end });
  }

  saveLabel({ id, start, end, activity, resident, area }: Draft): Promise<Edit | null> {
    const label = id ?? undefined;
    return this.change("save_label", { label, start, end, activity, resident, area });
  }

  /** Labels the parts of a span that have no label yet. */
  confirm({ start, end, activity, resident }: Draft): Promise<Edit | null> {
    return this.change("confirm", { start, end, activity, resident });
  }

  deleteLabel(label: string): Promise<Edit> {
    return this.change("delete_label", { label });
  }

  undo(edit: Edit["id"]): Promise<void> {
    return this.change("undo", { edit });
  }

  async model(): Promise<ModelInfo> {
    const info = await this.send<ModelInfo>("model");
    return { ...info, error: info.error && (await this.translated(info.error)) };
  }

  retrain(): Promise<void> {
    return this.change("retrain");
  }

  cancelRetrain(): Promise<void> {
    return this.change("cancel_retrain");
  }

  goBack(): Promise<void> {
    return this.change("go_back");
  }

  /** Saves an automation as Home Assistant's own editor does. */
  async saveAutomation(id: string, config: object): Promise<void> {
    ignoreSecondTap();
    try {
      await this.callApi("POST", `config/automation/config/${id}`, config);
    } catch (error) {
      const { body, status_code } = error as { body?: { message?: string }; status_code?: number };
      const message = body?.message ?? status_code?.toString();
      throw status_code === 401 ? { code: "unauthorized" } : { message };
    }
  }

  /** What all of a day's labels together say of each person. */
  told(date: string): Promise<Record<string, Told[]>> {
    return this.send("told", { date, time_zone: this.timeZone });
  }
}
