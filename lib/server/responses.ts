import { ReadableStream, TextEncoderStream } from "node:stream/web";
import { setImmediate } from "node:timers/promises";
import { getLocale } from "next-intl/server";
import { errorText } from "@/i18n/errors";
import { WarehouseError } from "@/lib/features/warehouse/error";
import { InputError } from "@/lib/util/input-error";

/** For a download: says what is wrong with its address, in the reader's language. Any other error goes on. */
export async function refuseInput(error: unknown): Promise<Response> {
  if (!(error instanceof InputError)) throw error;
  const isUnknown = error.problem === "noReport" || error.problem === "warehouseReport";
  const status = error instanceof WarehouseError ? 503 : isUnknown ? 404 : 400;
  const headers = { "content-type": "text/plain; charset=utf-8" };
  return new Response(`${errorText(await getLocale(), error)}\n`, { status, headers });
}

/** Other requests are served between two parts. */
export function streamOf(parts: Iterable<string>): BodyInit {
  async function* inTurn(): AsyncGenerator<string> {
    for (const part of parts) yield setImmediate(part);
  }
  return ReadableStream.from(inTurn()).pipeThrough(new TextEncoderStream()) as BodyInit;
}

/** JSON opens in the browser. Anything else is saved. */
export function fileResponse(content: BodyInit, type: string, saveAs: string): Response {
  return new Response(content, {
    headers: {
      "content-type": `${type}; charset=utf-8`,
      "content-disposition": `${type === "application/json" ? "inline" : "attachment"}; filename="${saveAs}"`,
      "cache-control": "no-store",
    },
  });
}
