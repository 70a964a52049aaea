// Oracles that are programs. A link or a file can only choose one by name.

export const oracles = {
  /** @param {string} text */
  json(text) {
    try {
      JSON.parse(text);
      return true;
    } catch {
      return false;
    }
  },
};
