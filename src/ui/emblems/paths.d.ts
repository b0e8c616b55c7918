/** Made by `tools/emblem-paths.ts`. */
declare module "virtual:emblem-paths" {
  const paths: Readonly<Record<string, string>>;
  export default paths;
}
