/** Made by `tools/emblem-paths.ts`. The three lists are in step. */
declare module "virtual:emblem-paths" {
  export const icons: readonly string[];
  export const commands: readonly string[];
  export const numbers: readonly string[];
}
