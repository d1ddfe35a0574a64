#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise */
#include "compute/memory.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#define CACHE_LINE 64
#define HUGE_PAGE (2 << 20)
#define MAX_SPARE_BLOCKS (((gint64) LQ_MEMORY_SPARE << 20) / LQ_BLOCK_BYTES)
#define MAX_SPARE_ARENAS 64

/* In megabytes. With less, tiles would be computed again and again. */
#define LEAST_BUDGET 32
#define FULL_BUDGET (LQ_MEMORY_FIELDS + 2 * LQ_MEMORY_SPARE)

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
static int n_taken_blocks; /* atomic */
static Arena *spare_arenas;

/* The arena that this thread had last is still in its processor's cache. */
static GPrivate last_arena;

static int budget = FULL_BUDGET; /* atomic */

void
lq_memory_set_budget (gint64 bytes)
{
  g_atomic_int_set (&budget, (int) CLAMP (bytes >> 20, LEAST_BUDGET, FULL_BUDGET));
}

gint64
lq_memory_share (LqMemoryUse use)
{
  return ((gint64) use << 20) * g_atomic_int_get (&budget) / FULL_BUDGET;
}

float *
lq_block_take (void)
{
  g_mutex_lock (&lock);

  float *spare = n_spare_blocks ? spare_blocks[--n_spare_blocks] : NULL;

  g_mutex_unlock (&lock);

  float *block = spare ? spare : g_try_malloc (LQ_BLOCK_BYTES);

  g_atomic_int_add (&n_taken_blocks, block != NULL);
  return block;
}

gboolean
lq_blocks_overflow (void)
{
  return g_atomic_int_get (&n_taken_blocks) * LQ_BLOCK_BYTES > lq_memory_share (LQ_MEMORY_FIELDS);
}

void
lq_block_give_back (float *block)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  g_atomic_int_add (&n_taken_blocks, -1);
  if (n_spare_blocks < lq_memory_share (LQ_MEMORY_SPARE) / LQ_BLOCK_BYTES)
    spare_blocks[n_spare_blocks++] = block;
  else
    g_free (block);
}

/* The smallest that is large enough and not wasteful. This thread's last wins over any. */
static Arena *
take_spare_arena (gint64 bytes)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  Arena **best = NULL, *last = g_private_get (&last_arena);

  for (Arena **link = &spare_arenas; *link && !(best && *best == last); link = &(*link)->next)
    if ((*link)->bytes >= bytes && (*link)->bytes <= 4 * bytes + 2 * HUGE_PAGE
        && (!best || *link == last || (*link)->bytes < (*best)->bytes))
      best = link;

  Arena *arena = best ? *best : NULL;

  if (arena)
    *best = arena->next;
  return arena;
}

static Arena *
new_arena (gint64 bytes)
{
  /* Jobs differ a little, and the slack spares the next one a new arena. */
  gint64 size = bytes + bytes / 8;
  char *allocation = size < G_MAXSSIZE / 2 ? g_try_malloc (size + 2 * CACHE_LINE) : NULL;

  if (!allocation)
    return NULL;

  Arena *arena = (Arena *) (allocation + 2 * CACHE_LINE - (guintptr) allocation % CACHE_LINE) - 1;

  *arena = (Arena) { allocation, size };
#ifdef MADV_HUGEPAGE
  if (size >= 2 * HUGE_PAGE)
    madvise (allocation + HUGE_PAGE - (guintptr) allocation % HUGE_PAGE, size - HUGE_PAGE, MADV_HUGEPAGE);
#endif
  return arena;
}

float *
lq_arena_take (gint64 n_values)
{
  gint64 bytes = n_values * (gint64) sizeof (float);
  Arena *arena = take_spare_arena (bytes);

  arena = arena ? arena : new_arena (bytes);
  if (!arena)
    return NULL;
  g_private_set (&last_arena, arena);
  return (float *) (arena + 1);
}

void
lq_arena_give_back (float *arena)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  Arena *header = (Arena *) arena - 1;
  gint64 kept = 0;
  int n_kept = 0;

  header->next = spare_arenas;
  spare_arenas = header;
  for (Arena **link = &spare_arenas; *link;)
    {
      Arena *spare = *link;

      if (kept + spare->bytes <= lq_memory_share (LQ_MEMORY_SPARE) && n_kept < MAX_SPARE_ARENAS)
        {
          kept += spare->bytes, n_kept++;
          link = &spare->next;
          continue;
        }
      *link = spare->next;
      g_free (spare->allocation);
    }
}
