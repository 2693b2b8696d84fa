export { SharedScreen as default } from "@/components/shared/shared-screen";
