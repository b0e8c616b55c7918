import { SHARED } from "../src/protocol/shared.ts";

function parcelOf(form: FormData): Response {
  const file = form.get("list");
  if (file instanceof File && file.size > 0)
    return new Response(file, { headers: { [SHARED.nameHeader]: encodeURIComponent(file.name) } });
  return new Response(form.get("text") || form.get("url"));
}

/** Keeps what the share sheet posted and opens My cards, where nothing is saved without a preview. */
export async function receiveShare(request: Request): Promise<Response> {
  const [cache, form] = await Promise.all([caches.open(SHARED.cache), request.formData()]);
  await cache.put(SHARED.key, parcelOf(form));
  return Response.redirect(new URL("./#/cards", request.url), 303);
}
