import { X509Certificate } from 'node:crypto';
import { explain, Failure } from '../failure.js';
import { readTextFile } from '../text-file.js';

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

function parseCertificates(text: string): string {
  try {
    const blocks = text.match(CERTIFICATE) ?? [text];
    return blocks.map((block) => new X509Certificate(block).toString()).join('');
  } catch {
    throw new Failure('It is not a certificate in PEM form. Name a file that has a BEGIN CERTIFICATE line.');
  }
}

/** Node reads NODE_EXTRA_CA_CERTS only as it starts, which is before `.env` is read. */
export function readCertificates(path: string): string {
  try {
    return parseCertificates(readTextFile(path, 4));
  } catch (error) {
    // The path is left out, as every setting's value is.
    throw new Failure(`The file in NODE_EXTRA_CA_CERTS cannot be used. ${explain(error)}`);
  }
}
