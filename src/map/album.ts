import type { Picture } from './pen.ts';

interface Entry {
  picture: Promise<Picture>;
  bytes: number;
}

/** Keeps the most recently used pictures, up to a size in bytes. */
export class Album {
  private readonly entries = new Map<string, Entry>();
  private bytes = 0;

  constructor(private readonly capacity: number) {}

  /** A picture that is still being encoded is shared too: the reply and the tracker often ask together. */
  pictureOf(key: string, draw: () => Promise<Picture>): Promise<Picture> {
    const entry = this.entries.get(key) ?? this.begin(key, draw());
    this.entries.delete(key);
    this.entries.set(key, entry);
    return entry.picture;
  }

  private begin(key: string, picture: Promise<Picture>): Entry {
    const entry = { picture, bytes: 0 };
    picture.then(
      ({ data }: Picture): void => this.weigh(entry, data.length),
      (): boolean => this.entries.delete(key),
    );
    return entry;
  }

  private weigh(entry: Entry, bytes: number): void {
    entry.bytes = bytes;
    this.bytes += bytes;
    for (const [key, oldest] of this.entries) {
      if (this.bytes <= this.capacity) break;
      if (oldest.bytes > 0) this.entries.delete(key);
      this.bytes -= oldest.bytes;
    }
  }
}
