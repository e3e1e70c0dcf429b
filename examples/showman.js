#!/usr/bin/env node
// A bot that speaks the line protocol: one line of JSON in, one line of text out.
//
//     colosseum simulate --bots "node examples/showman.js,random,random" --games 30

const readline = require("node:readline");

let cards = new Map();

/** How many of a market's tokens some program of mine still lacks. */
function use(market, me) {
  const lacks = (kind) =>
    me.programs.some((number) => (cards.get(number).needs[kind] ?? 0) > (me.tokens[kind] ?? 0));
  return market.filter(lacks).length;
}

function appeal(move, me, position) {
  const [, verb, first, second, medals] = move.split(" ");
  switch (verb) {
    case "produce":
      return cards.get(Number(first)).spectators[0] + (position.round === 5 ? +(medals ?? 0) : 0);
    case "open":
      return 4 * use(position.markets[first - 1], me) + 8 - second;
    case "bid":
      return 4 * use(position.markets[position.auction.market - 1], me) + 4 - first;
    case "ticket":
    case "roll":
    case "take":
      return 1;
    case "pass":
    case "decline":
      return 0;
    default:
      return -1;
  }
}

function answer(message) {
  if (message.type === "start") {
    cards = new Map(message.box.programs.map((card) => [card.number, card]));
    return "ready";
  }
  const { seat, position, legal } = message;
  const me = position.players.find((player) => player.seat === seat);
  return legal.reduce((best, move) =>
    appeal(move, me, position) > appeal(best, me, position) ? move : best,
  );
}

readline
  .createInterface({ input: process.stdin })
  .on("line", (line) => console.log(answer(JSON.parse(line))));
