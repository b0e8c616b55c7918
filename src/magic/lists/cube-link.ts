const LINK =
  /^(?:https?:\/\/)?(?:www\.)?cubecobra\.com\/(?:c|cube\/(?:api\/|download\/)?\w+)\/([\w-]+)\/?(?:[?#]\S*)?$/i;

/** The id in a link to any of a CubeCobra cube's pages. */
export function cubeIdIn(link: string): string | undefined {
  return LINK.exec(link.trim())?.[1];
}
