import { isIP } from 'node:net';
import { connect, createSecureContext, rootCertificates, type SecureContext, type TLSSocket } from 'node:tls';
import { AbstractConnector, type RedisOptions } from 'ioredis';

export function trusting(extraCertificates: string | undefined): SecureContext {
  // `ca` replaces Node's own authorities, so they are listed too.
  return createSecureContext(extraCertificates ? { ca: [...rootCertificates, extraCertificates] } : {});
}

/**
 * Options that make each connection send the name of its own host, by which a proxy finds the server.
 * ioredis sends no name, and its `tls` option could give only one for all the nodes of a cluster.
 */
export function tlsOptions(extraCertificates: string | undefined): Pick<RedisOptions, 'tls' | 'Connector'> {
  const secureContext = trusting(extraCertificates);

  class TlsConnector extends AbstractConnector {
    readonly #node: RedisOptions;

    constructor(options: unknown) {
      const node = options as RedisOptions;
      super(node.disconnectTimeout ?? 0);
      this.#node = node;
    }

    async connect(): Promise<TLSSocket> {
      const { host = '', port, family } = this.#node;
      // TLS does not allow an IP address as the name.
      const address = { host, port, family, servername: isIP(host) ? undefined : host };
      const socket = connect({ ...address, secureContext });
      socket.once('error', (error: Error) => {
        this.firstError = error;
      });
      this.stream = socket;
      return socket;
    }
  }

  return { tls: {}, Connector: TlsConnector };
}
