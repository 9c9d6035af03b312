export function inertText(markdown: string): string {
  throw new Error(`Not built yet: ${markdown.length}`);
}

export function inertTitle(title: string): string {
  return inertText(title);
}
