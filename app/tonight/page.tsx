export { TonightScreen as default } from "@/components/tonight/tonight-screen";
