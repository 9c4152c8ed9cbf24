/** Has the browser save a text, under a name made from its title. */
export function download(title: string, extension: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.download = `${title
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.slice(0, 6)
    .join('-')}.${extension}`;
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.click();
  URL.revokeObjectURL(link.href);
}
