export { GameScreen as default } from "@/components/game/game-screen";
