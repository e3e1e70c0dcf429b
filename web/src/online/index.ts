import "./table.css";

export { Chat } from "./Chat";
export { useUnread } from "./hearing";
export { useOnlineMenu } from "./menu";
export { Rematch } from "./Rematch";
export { hasChat } from "./room";
export { SeatStatus } from "./SeatStatus";
export { StandingOrders } from "./StandingOrders";
export { Wishes } from "./Wishes";
