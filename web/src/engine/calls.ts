import { askComputer, followGame, readChoices, readRivers } from "paixing/editor";

/** The editor's calls that go to a worker, since they may be slow or need the whole module. */
export const CALLS = {
  choices: readChoices,
  computer: askComputer,
  follow: followGame,
  rivers: readRivers,
};
