export interface TextFile {
  name: string;
  text: string;
}

/** `otherwise` is for a title with no Latin letter or digit. */
export function fileName(title: string, otherwise: string, extension: string): string {
  const words = title.toLowerCase().match(/[a-z\d]+/g);
  return `${words?.join('-') ?? otherwise}.${extension}`;
}
