// What users call the values of the enums that core/lab/run/options.h lists.

export const CLASSES = /** @type {const} */ ([
  'intersection',
  'boolean',
  'star-free',
  'exreg',
  'pump',
]);
export const ENGINES = /** @type {const} */ (['guided', 'literal', 'dual', 'primal']);
export const ORDERS = /** @type {const} */ (['shortlex', 'random', 'helpful']);
