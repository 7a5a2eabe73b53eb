import { randomBytes } from "node:crypto";
import { crc32, deflateSync } from "node:zlib";

const number = (value: number): Buffer => Buffer.from(new Uint32Array([value]).buffer).reverse();

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([number(data.length), body, number(crc32(body))]);
}

/** A PNG of one colour, or of noise, which does not compress. */
export function png(width: number, height: number, fill: number[] | "noise" = [200, 60, 60]): Buffer {
  const pixels = (): Buffer => (fill === "noise" ? randomBytes(width * 3) : Buffer.alloc(width * 3, Buffer.from(fill)));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([number(width), number(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.concat(Array.from({ length: height }, () => [Buffer.alloc(1), pixels()]).flat()))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
