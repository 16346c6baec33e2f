// The home page's panel for joining from a phone, in Russian.

/** @import { shareEn } from "./share-en.js" */

/** @type {typeof shareEn} */
export const shareRu = {
  title: "Играйте с телефона",
  how: "Подключитесь к той же сети Wi-Fi. Потом наведите камеру на код или наберите этот адрес.",
  address: "Адрес для телефонов",
};
