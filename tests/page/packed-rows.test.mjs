import { expect, test } from "vitest";
import { packRows, unpackRows } from "../../web/src/run/packed-rows.ts";

const csv = (rows) => `y,x\n${"1,2\n".repeat(rows)}`;

test("a link carries 5,000 rows, and no more", async () => {
  expect(await unpackRows(await packRows(csv(5000)))).toBe(csv(5000));
  await expect(unpackRows(await packRows(csv(5001)))).rejects.toThrow("more than 5,000 rows");
});
