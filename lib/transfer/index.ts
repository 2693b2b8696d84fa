export { linkAddress, type LinkError, readLink, readLinkFile, type SharedGame, writeLink } from "./link/link";
export { type Backup, type BackupError, readBackup } from "./backup/backup";
export { readSheet } from "./spreadsheet/read-sheet";
