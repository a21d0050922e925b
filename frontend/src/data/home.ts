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

  person(id: string): Person {
    return this.status.people.find((person) => person.id === id) ?? this.status.people[0];
  }

  /** A label for the household counts for every resident, so it is called that. */
  who(id: string): string {
    return id === HOUSEHOLD && this.residents.length ? common("everyone") : this.person(id).name;
  }

  areas(ids: string[]): Area[] {
    return this.status.areas.filter((area) => ids.includes(area.id));
  }
}
