export type ErrorCode =
  | "bad-request"
  | "too-few-cards"
  | "unreadable-list"
  | "illegal-move"
  | "stale"
  | "curtain-closed"
  | "needs-consent"
  | "not-found"
  | "damaged-draft"
  | "bad-backup"
  | "bad-link"
  | "storage"
  | "unreachable"
  | "bad-reply"
  | "cancelled"
  | "worker-silent"
  | "unexpected";

/** `message` is written for the player, and never names a hidden card. */
export interface Refusal {
  readonly code: ErrorCode;
  readonly message: string;
}

export interface Failure {
  readonly ok: false;
  readonly error: Refusal;
}

/** Failures are values, because a thrown error loses its fields on its way out of a worker. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(code: ErrorCode, message: string): Failure {
  return { ok: false, error: { code, message } };
}
