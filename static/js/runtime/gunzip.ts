/** The build gzips its archives itself, because many hosts compress only the types that they know. */
export async function gunzip({ body }: Response): Promise<Uint8Array> {
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
