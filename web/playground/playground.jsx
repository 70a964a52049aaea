import { Masthead } from '../shell/masthead.jsx';

/** @param {{ visit: { fragment: string } }} _props */
export function Playground(_props) {
  return <Masthead section="playground" />;
}
