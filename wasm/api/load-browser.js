// In a browser each module fetches its own binary, from an address that bundlers understand.

export { default as loadSmall } from '#compiled-small';

export async function loadFull() {
  return (await import('#compiled')).default();
}
