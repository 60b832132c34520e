/** The player's own date as YYYY-MM-DD, or nothing if the clock is too far out to say one. */
export function localDate() {
  const now = new Date();
  const text = new Date(now - now.getTimezoneOffset() * 60_000).toJSON();
  return /^[1-9]\d{3}-/.test(text) ? text.slice(0, 10) : "";
}
