/** Sent with every file, by both hosts. `frame-ancestors` has no effect in the policy that a page carries itself. */
export const SITE_HEADERS = {
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** For the files under `_next/static/`, whose names change with their content. */
export const KEPT_FOR_GOOD = "max-age=31536000, immutable";
