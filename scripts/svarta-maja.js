#!/usr/bin/env node
import { readCommand, serveApp } from "./lib/command.js";

await serveApp(readCommand());
