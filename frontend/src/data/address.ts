/** The panel keeps the chosen day and resident in its address, so that Back and a reload do too. */

export interface View {
  date?: string;
  resident?: string;
}

const DATE = /^2\d{3}-\d\d-\d\d$/;

export function currentView(): View {
  const query = new URLSearchParams(location.search);
  const date = query.get("date") ?? "";
  return {
    date: DATE.test(date) && Date.parse(date) ? date : undefined,
    resident: query.get("resident") ?? undefined,
  };
}

export function panelAddress(page: string, view: View = {}): string {
  const query = `${new URLSearchParams(Object.entries(view).filter(([, value]) => value !== undefined))}`;
  return `/home-activity${page}${query && `?${query}`}`;
}
