import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

// A page served over plain HTTP has neither crypto.subtle nor crypto.randomUUID, so both of these use a library.

export const sha256Hex = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

export const randomId = () => bytesToHex(randomBytes(16));
