export { JoinScreen as default } from "@/components/join/join-screen";
