import crc32 from "crc-32";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { fail, ok, type Result } from "../../result";

/**
 * Text that most games contain, given to the compressor in advance so that a link need not spell it out.
 * It is part of link format 1: change one character and every link ever made stops opening.
 */
export const DICTIONARY = strToU8(
  [
    '"black-maria""huse""left-of-dealer""second-left""second-right""play-on""half""zero""choose""safe""JD""TD"',
    '{"deals":,"totals":[],"type":"carry"}{"dealer":,"passStep":,"type":"turn"}{"seating":[],"type":"seating"}',
    '{"how":"abandoned""continued""finished","type":"end"}{"type":"reopen"}{"drops":[""],"type":"settle"}',
    '{"row":{"adjust":[0,0],"note":""}{"row":{"written":[,"type":"insert"}"type":"remove"}"type":"correct"}',
    '{"row":{"cards":{"QS":0},"hearts":[0,0,13],"moon":"subtract","sun":true},"type":"record"}',
    '{"target":"","type":"undo"}{"rules":,"type":"rules"}/2H3H4H5H6H7H8H9HAHJHKHQHQSTH/ASKSQS/',
    '"target":500,"ties":"shared","values":{"2H":2,"3H":3,"4H":4,"5H":5,"6H":6,"7H":7,"8H":8,"9H":9,"AH":14,',
    '"JH":11,"KH":13,"QH":12,"QS":25,"TH":10}},"preset":"spot"',
    '{"blind":0,"bonus":null,"dummy":false,"exactTarget":"off","heartsMustBreak":true,"lead":"lowest-club",',
    '"maxDeals":null,"moon":"add","moonValue":26,"passCount":3,"passes":["left","right","across","hold"],',
    '"players":4,"pointsOnFirstTrick":false,"preset":"classic","queenBreaksHearts":false,"removed":[],"sun":false,',
    '"target":100,"ties":"shared","values":{"2H":1,"3H":1,"4H":1,"5H":1,"6H":1,"7H":1,"8H":1,"9H":1,"AH":1,',
    '"JH":1,"KH":1,"QH":1,"QS":13,"TH":1}},0,"202',
  ].join(""),
);

/** A kilobyte of deflate unpacks to a megabyte at most, so steps of this size stop soon after the limit. */
const STEP = 1024;

/** The CRC-32 of a text, as eight hexadecimal digits. */
export function checksum(text: string): string {
  return (crc32.str(text) >>> 0).toString(16).padStart(8, "0");
}

/** Deflate, then base64url without padding. */
export function compress(content: Uint8Array): string {
  const binary = strFromU8(deflateSync(content, { level: 9, dictionary: DICTIONARY }), true);
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function decompress(body: string, maxBytes: number): Result<string, "too-large" | "damaged"> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let content = "";
  let size = 0;
  const inflate = new Inflate({ dictionary: DICTIONARY }, (bytes, last) => {
    size += bytes.length;
    content += decoder.decode(bytes, { stream: !last });
  });
  try {
    const packed = strToU8(atob(body.replaceAll("-", "+").replaceAll("_", "/")), true);
    for (let start = 0; start < packed.length; start += STEP) {
      inflate.push(packed.subarray(start, start + STEP), start + STEP >= packed.length);
      if (size > maxBytes) return fail("too-large");
    }
    return ok(content);
  } catch {
    return fail("damaged");
  }
}
