export { TableScreen as default } from "@/components/table/table-screen";
