export { SharedScreen as default } from "@/components/share/shared-screen";
