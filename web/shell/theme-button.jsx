import { IconButton } from '../ui/icon.jsx';

/** Overrides the system's theme until the page is closed, as one wants for a projector. */
export function ThemeButton() {
  const toggle = () => {
    const { dataset } = document.documentElement;
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    dataset.theme = (dataset.theme || system) === 'dark' ? 'light' : 'dark';
  };
  return <IconButton icon="theme" label="Switch between light and dark" onClick={toggle} />;
}
