import { DomUtils, parseDocument } from 'htmlparser2';

export type XmlElement = ReturnType<typeof DomUtils.getElementsByTagName>[number];
type Holders = XmlElement | XmlElement[];

/** The `project` element of a pom.xml. Null for any other text. */
export function readPom(xml: string): XmlElement | null {
  const { children } = parseDocument(xml, { xmlMode: true });
  const projects = DomUtils.getElementsByTagName('project', children, false);
  return projects.find((pom) => xmlTextAt(pom, 'artifactId')) ?? null;
}

/** A route is such as `build/plugins/plugin`, where `*` stands for any name. */
export function elementsAt(holders: Holders, ...routes: string[]): XmlElement[] {
  const below = (found: XmlElement[], step: string) =>
    found.flatMap(({ children }) => DomUtils.getElementsByTagName(step, children, false));
  return routes.flatMap((route) => route.split('/').reduce(below, [holders].flat()));
}

export function xmlText(element: XmlElement | undefined): string {
  return DomUtils.textContent(element ?? []).trim();
}

export function xmlTextsAt(holders: Holders, ...routes: string[]): string[] {
  return elementsAt(holders, ...routes).map(xmlText);
}

export function xmlTextAt(element: XmlElement, route: string): string {
  return xmlText(elementsAt(element, route)[0]);
}
