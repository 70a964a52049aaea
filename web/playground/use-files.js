import { useEffect, useState } from 'preact/hooks';

/** @typedef {'list' | 'grammar' | undefined} Purpose examples, the workbench's grammar, or else whatever the file holds */

/**
 * Opens files that are chosen, or dropped anywhere on the page. One that cannot be opened changes
 * nothing, and Back undoes one that can.
 * @param {import('./playground.jsx').SceneProps} props
 */
export function useFiles({ scene, update }) {
  const [failure, setFailure] = useState(
    /** @type {{ error: Error, scene: unknown } | undefined} */ (undefined),
  );
  const [isDragging, setDragging] = useState(false);

  /**
   * @param {File | undefined} file
   * @param {Purpose} purpose
   */
  const open = async (file, purpose) => {
    if (!file) return;
    try {
      const { changesFrom } = await import('./opened-file.js');
      update(await changesFrom(file, purpose, scene), 'file');
    } catch (error) {
      setFailure({ error: /** @type {Error} */ (error), scene });
    }
  };

  useEffect(() => {
    const listening = new AbortController();
    /** @param {DragEvent} event */
    const drag = (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type !== 'drop') return;
      open(event.dataTransfer.files[0], purposeAt(/** @type {Element} */ (event.target), scene));
    };
    for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop']))
      addEventListener(type, drag, listening);
    return () => listening.abort();
  }, [scene]);

  /** @param {Purpose} [purpose] */
  const choose = (purpose) => {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => open(input.files?.[0], purpose);
    input.click();
  };
  return { choose, isDragging, error: failure?.scene === scene ? failure.error : undefined };
}

/**
 * @param {Element} place where a file was dropped
 * @param {import('../link/scene.js').Scene} scene
 * @returns {Purpose}
 */
function purposeAt(place, scene) {
  if (place.closest('.workbench')) return 'grammar';
  return scene.order === 'list' && place.closest('.learner') ? 'list' : undefined;
}
