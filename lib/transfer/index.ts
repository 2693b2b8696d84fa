export { linkAddress, type LinkError, readLink, readLinkFile, type SharedGame, writeLink } from "./link";
