export function refuse(status: number, message: string): Response {
  return new Response(`${message}\n`, { status, headers: { "content-type": "text/plain; charset=utf-8" } });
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
