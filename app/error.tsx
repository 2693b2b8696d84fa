"use client";

export { Crash as default } from "@/components/safety/crash";
