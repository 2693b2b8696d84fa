export { linkAddress, type LinkError, readLink, readLinkFile, type SharedGame, writeLink } from "./link";
export { type Backup, type BackupError, readBackup } from "./backup";
export { readSheet } from "./sheet/read-sheet";
