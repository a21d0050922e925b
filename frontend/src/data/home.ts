import { common } from "../i18n/common";
import { type Look, lookOf } from "../ui/activities";
import type { Api } from "./api";
import type { Clock } from "./clock";
import type { Hass } from "./hass";
import { type Area, HOUSEHOLD, type Person, type Status } from "./types";

/** The server names the household and the built-in activities in its language, not the user's. */
export function inUserLanguage(status: Status, { localize }: Hass): Status {
  const [household, ...residents] = status.people;
  return {
    ...status,
    people: [{ ...household, name: common("household") }, ...residents],
    activities: status.activities.map((one) => {
      const key = `component.home_activity.entity.sensor.activity.state.${one.id}`;
      return one.named_by_user ? one : { ...one, name: localize(key) || one.name };
    }),
  };
}

function removedResident(id: string): Person {
  return {
    id,
    name: common("removedResident"),
    entity_id: null,
    told: false,
    told_of: null,
    told_until: null,
    waiting: false,
    is_user: false,
    can_label: false,
    activity: null,
    area: null,
    confidence: 0,
    since: 0,
  };
}

/** All that a view needs: the live status, and how to fetch and format the rest. */
export class Home {
  constructor(
    readonly status: Status,
    readonly api: Api,
    readonly clock: Clock,
  ) {}

  get residents(): Person[] {
    return this.status.people.slice(1);
  }

  activity(id: string | null): Look {
    return lookOf(id, this.status.activities);
  }

  has(id: string): boolean {
    return this.status.people.some((person) => person.id === id);
  }

  /** A resident can be removed while a view or a dialog is about them. */
  person(id: string): Person {
    return this.status.people.find((person) => person.id === id) ?? removedResident(id);
  }

  /** Whether this is the household of a home with residents, and so stands for them all. */
  isEveryone(id: string): boolean {
    return id === HOUSEHOLD && this.residents.length > 0;
  }

  /** The areas with these ids that are places, and not people's own entities. */
  rooms(ids: string[]): Area[] {
    return this.status.areas.filter(({ id, kind }) => kind !== "resident" && ids.includes(id));
  }
}
