import { useState } from 'react';
import type { Photo } from '@/flows/photo';
import { draft } from '@/state/draft';

export const SIDES = ['front', 'back', 'other'] as const;

export type Side = (typeof SIDES)[number];
type CardPhoto = Photo & { side: Side };

/**
 * Photos outlive their screen, so that a stray tap on Back does not lose them. They stay in memory and are never stored.
 * The draft lists which of them are this person's, and without it none is shown.
 */
let inMemory: CardPhoto[] = [];
const listed = draft<string[]>('change-card:photos');

const ownPhotos = () => inMemory.filter(({ url }) => listed.get()?.includes(url));

function keep(photos: CardPhoto[]) {
  for (const photo of inMemory) {
    if (!photos.includes(photo)) URL.revokeObjectURL(photo.url);
  }
  inMemory = photos;
  listed.set(photos.length > 0 ? photos.map(({ url }) => url) : undefined);
}

export const dropCardPhotos = () => keep([]);

export function useCardPhotos() {
  const [photos, setPhotos] = useState(ownPhotos);
  function show(changed: CardPhoto[]) {
    keep(changed);
    setPhotos(changed);
  }
  return {
    photos,
    /** A new front or back replaces the one before it. */
    add: (photo: CardPhoto) => show([...ownPhotos().filter(({ side }) => side === 'other' || side !== photo.side), photo]),
    remove: (photo: CardPhoto) => show(photos.filter((kept) => kept !== photo)),
  };
}
