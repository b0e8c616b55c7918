import { listed } from "../../engine/words.ts";
import type { ExportFile } from "../../protocol/lists.ts";
import type { Boards } from "./boards.ts";
import { writeCockatrice } from "./cockatrice.ts";
import { writeCsv } from "./csv.ts";
import { isSpeltByGuess } from "./spelling.ts";
import { writeArena, writeForge, writeMtgo, writePlainText } from "./text.ts";

interface Writer {
  readonly label: string;
  readonly extension: string;
  readonly mediaType: string;
  readonly write: (boards: Boards) => string;
}

export const EXPORT_FORMATS = {
  arena: { label: "Arena", extension: "txt", mediaType: "text/plain", write: writeArena },
  mtgo: { label: "MTGO", extension: "txt", mediaType: "text/plain", write: writeMtgo },
  cockatrice: { label: "Cockatrice", extension: "cod", mediaType: "application/xml", write: writeCockatrice },
  // A browser may add ".txt" to a download that it takes for plain text.
  forge: { label: "Forge", extension: "dck", mediaType: "application/octet-stream", write: writeForge },
  text: { label: "Plain text", extension: "txt", mediaType: "text/plain", write: writePlainText },
  csv: { label: "CSV", extension: "csv", mediaType: "text/csv", write: writeCsv },
} as const satisfies Record<string, Writer>;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

function doubts({ main, side }: Boards, format: ExportFormat): string[] {
  const names = [...new Set([...main, ...side].filter(isSpeltByGuess).map((card) => card.name))];
  if (names.length === 0 || format === "text" || format === "csv") return [];
  const { label } = EXPORT_FORMATS[format];
  return [`Only the names of ${listed(names)} are known, so ${label} may spell them another way.`];
}

export function writeExport(boards: Boards, format: ExportFormat): ExportFile {
  const { label, extension, mediaType, write } = EXPORT_FORMATS[format];
  const stem = boards.name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "cards";
  return {
    format,
    label,
    fileName: `${stem}.${extension}`,
    mediaType,
    text: write(boards),
    warnings: doubts(boards, format),
  };
}
