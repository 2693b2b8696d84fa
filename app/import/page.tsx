export { ImportScreen as default } from "@/components/import/import-screen";
