export { TableScreen as default } from "@/components/table-view/table-screen";
