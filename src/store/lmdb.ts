/** `lmdb` is an optional dependency, so that a system that cannot load it can still use Redis. */
export const { open } = await import('lmdb').catch((cause) => {
  throw new Error(
    'The embedded store, which the playground also uses, needs the package lmdb. That is not installed, or cannot be loaded: on Linux it needs glibc 2.34, as in Debian 12, Ubuntu 22.04 and RHEL 9. Set REDIS_URL to keep the bot’s games in Redis, or run `npm ci` on a newer system.',
    { cause },
  );
});
