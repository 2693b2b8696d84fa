export { GroupsRoute as default } from "@/components/groups/groups-screen";
