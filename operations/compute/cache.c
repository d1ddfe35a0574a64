#include "compute/cache.h"

#include <string.h>

#include "compute/memory.h"

typedef struct
{
  guint8 field[16];
  int column, row;
} Key;

typedef struct
{
  LqTile tile;
  Key key;
  LqCache *cache;
  gboolean is_held;
  GList link; /* in `idle` unless it is held */
  int n_channels;
  LqTileChannel channels[];
} Entry;

struct LqCache
{
  GHashTable *entries;
  GPtrArray *held;
};

/* Guards these and every cache's `entries`, since one layer's render evicts another's tiles. */
static GMutex lock;
static GQueue idle; /* the least recently used first */
static gint64 total_bytes;

static guint
hash_key (gconstpointer data)
{
  const Key *key = data;

  return (key->field[0] | key->field[1] << 8 | key->field[2] << 16) + (guint) key->column * 7919
         + (guint) key->row * 1299709;
}

static gboolean
keys_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Key)) == 0;
}

static Key
make_key (const LqField *field, int column, int row)
{
  Key key = { .column = column, .row = row };

  memcpy (key.field, field->key, sizeof key.field);
  return key;
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  if (!entry->is_held)
    g_queue_unlink (&idle, &entry->link);
  total_bytes -= (gint64) sizeof *entry;
  for (int c = 0; c < entry->n_channels; c++)
    if (entry->channels[c].values)
      {
        total_bytes -= LQ_BLOCK_BYTES;
        lq_block_give_back (entry->channels[c].values);
      }
  g_free (entry);
}

static void
evict (void)
{
  while (total_bytes > LQ_CACHE_BYTES && idle.head)
    {
      Entry *oldest = idle.head->data;

      g_hash_table_remove (oldest->cache->entries, &oldest->key);
    }
}

LqCache *
lq_cache_new (void)
{
  LqCache *cache = g_new (LqCache, 1);

  cache->entries = g_hash_table_new_full (hash_key, keys_equal, NULL, free_entry);
  cache->held = g_ptr_array_new ();
  return cache;
}

void
lq_cache_free (LqCache *cache)
{
  lq_cache_clear (cache);
  g_hash_table_unref (cache->entries);
  g_ptr_array_unref (cache->held);
  g_free (cache);
}

gboolean
lq_cache_hold (LqCache *cache, const LqField *field, int column, int row)
{
  G_MUTEX_AUTO_LOCK (&lock, locker);
  Key key = make_key (field, column, row);
  Entry *entry = g_hash_table_lookup (cache->entries, &key);
  gboolean is_new = entry == NULL;

  if (is_new)
    {
      entry = g_malloc0 (sizeof *entry + field->recipe.channels * sizeof *entry->channels);
      *entry = (Entry) {
        { FALSE, entry->channels }, key, cache, .link.data = entry, .n_channels = field->recipe.channels
      };
      total_bytes += (gint64) sizeof *entry;
      g_hash_table_insert (cache->entries, &entry->key, entry);
    }
  else if (entry->is_held)
    return FALSE;
  else
    g_queue_unlink (&idle, &entry->link);
  entry->is_held = TRUE;
  g_ptr_array_add (cache->held, entry);
  return is_new;
}

LqTile *
lq_cache_find (LqCache *cache, const LqField *field, int column, int row)
{
  G_MUTEX_AUTO_LOCK (&lock, locker);
  Key key = make_key (field, column, row);
  Entry *entry = g_hash_table_lookup (cache->entries, &key);

  return entry && entry->is_held ? &entry->tile : NULL;
}

gboolean
lq_tile_allocate (LqTileChannel *channel)
{
  G_MUTEX_AUTO_LOCK (&lock, locker);

  evict ();
  channel->values = lq_block_take ();
  total_bytes += channel->values ? LQ_BLOCK_BYTES : 0;
  return channel->values != NULL;
}

void
lq_cache_release (LqCache *cache)
{
  G_MUTEX_AUTO_LOCK (&lock, locker);

  /* Tiles are held from the result downwards, so those nearest to it are now the last to go. */
  for (guint i = cache->held->len; i-- > 0;)
    {
      Entry *entry = cache->held->pdata[i];

      entry->is_held = FALSE;
      g_queue_push_tail_link (&idle, &entry->link);
      if (!entry->tile.is_filled)
        g_hash_table_remove (cache->entries, &entry->key);
    }
  g_ptr_array_set_size (cache->held, 0);
  evict ();
}

typedef struct
{
  GPtrArray *kept;
  const LqRect *changed; /* by field */
} Change;

static gboolean
is_stale (gpointer key_data, gpointer entry, gpointer change_data)
{
  const Key *key = key_data;
  const Change *change = change_data;
  LqRect tile = lq_cell_rect (key->column, key->row, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);

  for (guint i = 0; i < change->kept->len; i++)
    {
      const LqField *field = change->kept->pdata[i];

      if (memcmp (field->key, key->field, sizeof key->field) == 0)
        return !lq_rect_is_empty (lq_rect_intersect (tile, change->changed[field->index]));
    }
  return TRUE;
}

void
lq_cache_invalidate (LqCache *cache, const LqGraph *graph, LqSource source, LqRect rect)
{
  g_autofree LqRect *changed = lq_graph_spread (graph, source, rect);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  G_MUTEX_AUTO_LOCK (&lock, locker);

  for (guint i = 0; i < graph->fields->len; i++)
    if (lq_graph_field (graph, i)->kept)
      g_ptr_array_add (kept, lq_graph_field (graph, i));
  g_hash_table_foreach_remove (cache->entries, is_stale, &(Change) { kept, changed });
}

void
lq_cache_clear (LqCache *cache)
{
  G_MUTEX_AUTO_LOCK (&lock, locker);

  g_hash_table_remove_all (cache->entries);
}
