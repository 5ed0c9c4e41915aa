import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';

/** One element of DER, the encoding of certificates. */
function element(tag: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const { length } = body;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}

const sequence = (...parts: Buffer[]) => element(0x30, ...parts);
const objectId = (hex: string) => element(0x06, Buffer.from(hex, 'hex'));
const time = (text: string) => element(0x18, Buffer.from(text));

/** A new key and a self-signed certificate for `localhost` and 127.0.0.1. Node cannot make one by itself. */
export function loopbackCertificate(): { key: string; cert: string } {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const ecdsaWithSha256 = sequence(objectId('2a8648ce3d040302'));
  const commonName = sequence(
    element(0x31, sequence(objectId('550403'), element(0x0c, Buffer.from('Test')))),
  );
  const hosts = sequence(element(0x82, Buffer.from('localhost')), element(0x87, Buffer.from([127, 0, 0, 1])));
  const version3 = element(0xa0, element(0x02, Buffer.from([2])));
  const serialNumber = element(0x02, Buffer.from([1]));
  const body = sequence(
    version3,
    serialNumber,
    ecdsaWithSha256,
    commonName,
    sequence(time('20000101000000Z'), time('99991231235959Z')),
    commonName,
    publicKey.export({ type: 'spki', format: 'der' }),
    element(0xa3, sequence(sequence(objectId('551d11'), element(0x04, hosts)))),
  );
  const signature = element(0x03, Buffer.from([0]), sign('sha256', body, privateKey));
  return {
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
    cert: new X509Certificate(sequence(body, ecdsaWithSha256, signature)).toString(),
  };
}
