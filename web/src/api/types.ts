import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Auction = Schemas["Auction"];
export type Box = Schemas["Box"];
export type ChatMessage = Schemas["ChatMessage"];
export type Choice = Schemas["Choice"];
export type Crowd = Schemas["Crowd"];
export type Frame = Schemas["Frame"];
export type Goods = Schemas["Goods"];
export type Holdings = Schemas["Holdings"];
export type Lobby = Schemas["Lobby"];
export type NewRoom = Schemas["NewRoom"];
export type NewTable = Schemas["NewTable"];
export type Offer = Schemas["Offer"];
export type Orders = Schemas["Orders"];
export type Person = Schemas["Person"];
export type Position = Schemas["Position"];
export type Preview = Schemas["Preview"];
export type Problem = Schemas["Problem"];
export type Profile = Schemas["Profile"];
export type ProgramCard = Schemas["ProgramCard"];
export type Prospect = Schemas["Prospect"];
export type PublicProfile = Schemas["PublicProfile"];
export type Refusal = Schemas["Refusal"];
export type Room = Schemas["Room"];
export type RuleSet = Schemas["RuleSet"];
export type SeatView = Schemas["SeatView"];
export type ServerInfo = Schemas["ServerInfo"];
export type Standing = Schemas["Standing"];
export type TableSummary = Schemas["TableSummary"];
export type TableView = Schemas["TableView"];
export type Walk = Schemas["Walk"];

export type GameRecord = Schemas["Record"];
export type GameEvent = Schemas["Event"];
export type LiveMessage = Schemas["LiveMessage"];

export type Action = Choice["action"];
export type Face = Position["dice"][number];
export type Kind = Holdings["stars"][number];
export type Noble = Walk["noble"];
export type Phase = Position["phase"];
export type Seat = Holdings["seat"];
export type Step = Position["step"];
export type Tokens = Holdings["tokens"];
