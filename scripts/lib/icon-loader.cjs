// A webpack loader that slims Lucide's icons. Only the export uses it, not the development server.

/** The app gives an icon plain SVG attributes, so it needs none of Lucide's context, sizes or class names. */
const CREATE_ICON = `
import { createElement } from "react";
export default ({ node }) => (props) =>
  createElement(
    "svg",
    {
      viewBox: "0 0 24 24", width: 24, height: 24, fill: "none",
      stroke: "currentColor", strokeWidth: 2, strokeLinecap: "round", strokeLinejoin: "round",
      "aria-hidden": props.role || props["aria-label"] ? undefined : true,
      ...props,
    },
    ...node.map(([tag, attributes]) => createElement(tag, attributes)),
  );`;

/**
 * An icon's random keys do not compress, and are needed only when its parts are drawn as a list.
 * @this {{ resourcePath: string }}
 * @param {string} source
 * @returns {string}
 */
module.exports = function slimIcon(source) {
  if (this.resourcePath.endsWith("createLucideIcon.mjs")) return CREATE_ICON;
  return source.replaceAll(/\b(key|name): "[^"]*",?|\baliases: \[[^\]]*\],?|\bsize: 24,/g, "");
};
