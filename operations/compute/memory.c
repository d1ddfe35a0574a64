#include "compute/memory.h"

#define CACHE_LINE 64
#define MAX_SPARE_BLOCKS 2560 /* 80 MB */
#define MAX_SPARE_ARENA_BYTES ((gint64) 32 << 20)

/* It lies just before an arena's values. */
typedef struct Arena
{
  gpointer allocation;
  gint64 bytes;
  struct Arena *next;
} Arena;

static GMutex lock;
static float *spare_blocks[MAX_SPARE_BLOCKS];
static int n_spare_blocks;
static Arena *spare_arenas;

/* The arena that this thread had last is still in its processor's cache. */
static GPrivate last_arena;

float *
lq_block_take (void)
{
  G_MUTEX_AUTO_LOCK (&lock, locker);

  return n_spare_blocks ? spare_blocks[--n_spare_blocks] : g_try_malloc (LQ_BLOCK_BYTES);
}

void
lq_block_give_back (float *block)
{
  G_MUTEX_AUTO_LOCK (&lock, locker);

  if (n_spare_blocks < MAX_SPARE_BLOCKS)
    spare_blocks[n_spare_blocks++] = block;
  else
    g_free (block);
}

static Arena *
take_spare_arena (void)
{
  G_MUTEX_AUTO_LOCK (&lock, locker);
  Arena **link = &spare_arenas, *wanted = g_private_get (&last_arena);

  while (*link && *link != wanted && (*link)->next)
    link = &(*link)->next;

  Arena *arena = *link;

  if (arena)
    *link = arena->next;
  return arena;
}

float *
lq_arena_take (gint64 n_values)
{
  Arena *arena = take_spare_arena ();
  gint64 bytes = n_values * (gint64) sizeof (float);

  if (!arena || arena->bytes < bytes)
    {
      if (arena)
        g_free (arena->allocation);

      /* Jobs differ a little, and the slack spares the next one a new arena. */
      bytes += bytes / 8;

      char *allocation = bytes < G_MAXSSIZE / 2 ? g_try_malloc (bytes + 2 * CACHE_LINE) : NULL;

      if (!allocation)
        return NULL;
      arena = (Arena *) (allocation + 2 * CACHE_LINE - (guintptr) allocation % CACHE_LINE) - 1;
      *arena = (Arena) { allocation, bytes };
    }
  g_private_set (&last_arena, arena);
  return (float *) (arena + 1);
}

void
lq_arena_give_back (float *arena)
{
  G_MUTEX_AUTO_LOCK (&lock, locker);
  Arena *header = (Arena *) arena - 1;

  header->next = spare_arenas;
  spare_arenas = header;
}

void
lq_memory_trim (void)
{
  G_MUTEX_AUTO_LOCK (&lock, locker);
  gint64 kept = 0;

  for (Arena **link = &spare_arenas; *link;)
    {
      Arena *arena = *link;

      if (kept + arena->bytes <= MAX_SPARE_ARENA_BYTES)
        {
          kept += arena->bytes;
          link = &arena->next;
          continue;
        }
      *link = arena->next;
      g_free (arena->allocation);
    }
}
