export function KernelControls() {
  return null;
}
