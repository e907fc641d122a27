/** Keeps an Enter that only picks a word of an input method from sending the form. */
export function unlessComposing(event: KeyboardEvent): void {
  // Safari tells so by the key code alone.
  if (event.key === 'Enter' && (event.isComposing || event.keyCode === 229)) event.preventDefault();
}
