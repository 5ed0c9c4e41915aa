// The canvas library's allocator otherwise holds on to freed pixel buffers, some 60 MB of them on a busy
// bot. It reads this as it loads, so this module must be imported before anything that draws.
process.env.MIMALLOC_PURGE_DELAY ??= '0';
