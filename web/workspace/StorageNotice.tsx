export function StorageNotice() {
  return null;
}
