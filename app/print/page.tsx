export { PrintScreen as default } from "@/components/print/print-screen";
