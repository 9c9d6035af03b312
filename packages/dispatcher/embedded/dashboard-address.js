/**
 * What the page shows. It is kept in the hash, which a browser carries through the login.
 * @typedef {{ repository: string, days: number, run: string }} Address An empty name means none.
 */

const PERIODS = [7, 30, 90];
const DEFAULT_DAYS = 30;

/** @returns {Address} */
export function address() {
  const given = new URLSearchParams(location.hash.slice(1));
  return {
    repository: given.get('repository') ?? '',
    days: PERIODS.find((days) => `${days}` === given.get('days')) ?? DEFAULT_DAYS,
    run: given.get('run') ?? '',
  };
}

/**
 * The present address with these changes.
 * @param {Partial<Address>} changes
 */
export function addressWith(changes) {
  const { repository, days, run } = { ...address(), ...changes };
  const parts = { repository, days: days === DEFAULT_DAYS ? '' : `${days}`, run };
  return `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`;
}

/** Also drops the `#wrong` that the login page hands on after a wrong token. */
export function forgetRun() {
  const hash = addressWith({ run: '' });
  history.replaceState(null, '', hash === '#' ? location.pathname : hash);
}
