import type { Plugin } from "vite";

/**
 * WebKit runs a worker's first file again if a chunk imports it, and two engines then answer every call.
 * This keeps shared code out of that file, and fails the build if it is imported all the same.
 */
export function loneEntry(): Plugin {
  return {
    name: "lone-entry",
    // Vite overrides this option when it is given for workers in the config.
    options: (options) => ({ ...options, preserveEntrySignatures: "strict" }),
    generateBundle(_, bundle): void {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      for (const { fileName } of chunks.filter(({ isEntry }) => isEntry)) {
        const importer = chunks.find(({ imports, dynamicImports }) =>
          [...imports, ...dynamicImports].includes(fileName),
        );
        if (importer) this.error(`${importer.fileName} imports ${fileName}, which WebKit would run twice.`);
      }
    },
  };
}
