// In a browser the module fetches its own binary, from an address that bundlers understand.

export { default as load } from '#compiled';
