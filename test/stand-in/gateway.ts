import type { Server as HttpServer } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Server, snowflake } from './places.js';
import type { DiscordState } from './state.js';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, ack: 11 };
const CLOSE = { wrongToken: 4004, invalidShard: 4010, shardingRequired: 4011, disallowedIntents: 4014 };
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);

interface Identify {
  intents: number;
  shard?: [shard: number, shardCount: number];
}

interface Session {
  readonly id: string;
  readonly shard: number;
  readonly shardCount: number;
  readonly intents: number;
  /** Every event so far. An event's sequence number is its index plus one. */
  readonly events: string[];
  socket: WebSocket | null;
  /** How many heartbeats were acknowledged. */
  heartbeats: number;
}

function isOnShard(server: Server | null, { shard, shardCount }: Session): boolean {
  return (server ? Number((BigInt(server.id) >> 22n) % BigInt(shardCount)) : 0) === shard;
}

/** Discord's gateway: shards, heartbeats, and sessions that can be resumed. */
export class Gateway {
  sessions: Session[] = [];
  resumes = 0;
  /** A change applies only to new connections. */
  heartbeatInterval = 41_250;
  fewestShards = 1;
  /** While true, new connections are refused. */
  down = false;
  /** How many times a client has asked to connect, accepted or not. */
  handshakes = 0;
  identifies = 0;
  /** While true, every identify is answered with Invalid Session. */
  refusesSessions = false;
  #heldHandshakes: (() => void)[] | null = null;
  readonly #sockets: WebSocketServer;

  constructor(
    private readonly state: DiscordState,
    http: HttpServer,
  ) {
    this.#sockets = new WebSocketServer({
      server: http,
      verifyClient: (_, accept) => {
        this.handshakes++;
        const answer = () => accept(!this.down, 503);
        if (this.#heldHandshakes) this.#heldHandshakes.push(answer);
        else answer();
      },
    });
    this.#sockets.on('connection', (socket) => this.#accept(socket));
    state.dispatch = (server, event, data) => {
      for (const session of this.sessions.filter((each) => isOnShard(server, each)))
        this.#send(session, event, data);
    };
  }

  get connectedShards(): number[] {
    return this.sessions.flatMap(({ shard, socket }) => (socket ? [shard] : [])).toSorted();
  }

  get openSockets(): number {
    return this.#sockets.clients.size;
  }

  /** Leaves new handshakes unanswered until the returned function is called. */
  holdHandshakes(): () => void {
    const held: (() => void)[] = [];
    this.#heldHandshakes = held;
    return () => {
      this.#heldHandshakes = null;
      for (const answer of held) answer();
    };
  }

  /** Cuts every connection, or closes it with `code` if given. Sessions can still be resumed. */
  drop(code?: number) {
    for (const socket of this.#sockets.clients) code ? socket.close(code) : socket.terminate();
    for (const session of this.sessions) session.socket = null;
  }

  /** Keeps a shard's socket open but stops all traffic, as when the network fails silently. */
  silence(shard: number) {
    const session = this.sessions.find((each) => each.shard === shard && each.socket);
    if (!session?.socket) throw new Error(`Shard ${shard} is not connected`);
    session.socket.pause();
    session.socket = null;
  }

  #accept(socket: WebSocket) {
    const sendOp = (op: number, d?: unknown) => socket.send(JSON.stringify({ op, d }));
    sendOp(OP.hello, { heartbeat_interval: this.heartbeatInterval });
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      const session = this.sessions.find((each) => each.socket === socket);
      if (session) session.socket = null;
      if (code === 1000) this.sessions = this.sessions.filter((each) => each !== session);
    });
    socket.on('message', (text) => {
      const { op, d } = JSON.parse(`${text}`);
      if (op === OP.heartbeat) {
        sendOp(OP.ack);
        const session = this.sessions.find((each) => each.socket === socket);
        if (session) session.heartbeats++;
      }
      if (op !== OP.identify && op !== OP.resume) return;
      if (d.token !== this.state.token) socket.close(CLOSE.wrongToken);
      else if (op === OP.identify) this.#identify(socket, d);
      else if (!this.#resume(socket, d)) sendOp(OP.invalidSession, false);
    });
  }

  #identify(socket: WebSocket, { intents, shard: [shard, shardCount] = [0, 1] }: Identify) {
    this.identifies++;
    this.state.remainingSessions--;
    if (this.refusesSessions) return socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
    if (intents & PRIVILEGED_INTENTS) return socket.close(CLOSE.disallowedIntents);
    if (shard >= shardCount) return socket.close(CLOSE.invalidShard);
    if (shardCount < this.fewestShards) return socket.close(CLOSE.shardingRequired);
    const session = { id: snowflake(), shard, shardCount, intents, events: [], socket, heartbeats: 0 };
    this.sessions = [...this.sessions.filter((each) => each.socket || each.shard !== shard), session];
    const servers = this.state.servers.filter((server) => server.hasBot && isOnShard(server, session));
    this.#send(session, 'READY', {
      v: 10,
      user: this.state.bot,
      application: { id: this.state.applicationId, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.state.gatewayUrl,
      shard: [shard, shardCount],
    });
    for (const server of servers) this.#send(session, 'GUILD_CREATE', server);
  }

  #resume(socket: WebSocket, { session_id, seq }: { session_id: string; seq: number }): boolean {
    const session = this.sessions.find(({ id }) => id === session_id);
    if (!session) return false;
    session.socket = socket;
    for (const event of session.events.slice(seq)) socket.send(event);
    this.#send(session, 'RESUMED', {});
    this.resumes++;
    return true;
  }

  #send(session: Session, event: string, data: object) {
    const text = JSON.stringify({ op: OP.dispatch, t: event, s: session.events.length + 1, d: data });
    session.events.push(text);
    session.socket?.send(text);
  }
}
