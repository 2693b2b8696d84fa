/** Sets the theme before the first paint. `AppShell` keeps it, and the page's language, in step from there. */
export const BEFORE_PAINT = `{
  let theme;
  try { theme = JSON.parse(localStorage.getItem("svarta-maja:theme")); } catch {}
  if (theme !== "light" && theme !== "dark") theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme;
}`;
