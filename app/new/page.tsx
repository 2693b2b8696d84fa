export { NewGameScreen as default } from "@/components/new/new-game-screen";
