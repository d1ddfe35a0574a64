#include "compute/cache.h"

#include <string.h>

#include "compute/memory.h"

typedef struct
{
  guint8 field[16];
  int column, row;
} Key;

/* What the tiles of other layers that nobody has edited may take, as a divisor of the budget. */
#define UNEDITED_SHARE 8

/* The tiles of the layers that have been edited, or of the others. */
typedef struct
{
  GQueue idle; /* the least recently used first */
  gint64 bytes;
} Tier;

typedef struct
{
  LqTile tile;
  Key key;
  LqCache *cache;
  gint64 bytes;
  gboolean is_held;
  Tier *tier;
  GList link; /* in its tier's `idle` unless it is held */
  int n_channels;
  LqTileChannel channels[];
} Entry;

struct LqCache
{
  GHashTable *entries;
  GHashTable *held; /* other caches never touch this, so workers read it without a lock */
  GPtrArray *held_in_order;
  GHashTable *fields; /* of each field that may have tiles, the key of its tile (0, 0) */
  Tier *tier;         /* for the tiles that it holds from now on */
};

/* Guards these and every cache's `entries`, since one layer's render evicts another's tiles. */
static GMutex lock;
static Tier unedited, edited;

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
    g_queue_unlink (&entry->tier->idle, &entry->link);
  entry->tier->bytes -= entry->bytes;
  for (int c = 0; c < entry->n_channels; c++)
    g_clear_pointer (&entry->channels[c].values, lq_block_give_back);
  g_free (entry);
}

LqCache *
lq_cache_new (void)
{
  LqCache *cache = g_new (LqCache, 1);

  cache->entries = g_hash_table_new_full (hash_key, keys_equal, NULL, free_entry);
  cache->held = g_hash_table_new (hash_key, keys_equal);
  cache->held_in_order = g_ptr_array_new ();
  cache->fields = g_hash_table_new_full (hash_key, keys_equal, g_free, NULL);
  cache->tier = &unedited;
  return cache;
}

void
lq_cache_note_edit (LqCache *cache)
{
  cache->tier = &edited;
}

void
lq_cache_free (LqCache *cache)
{
  lq_cache_clear (cache);
  g_hash_table_unref (cache->entries);
  g_hash_table_unref (cache->fields);
  g_hash_table_unref (cache->held);
  g_ptr_array_unref (cache->held_in_order);
  g_free (cache);
}

static void
note_field (LqCache *cache, const LqField *field)
{
  Key key = make_key (field, 0, 0);

  if (!g_hash_table_contains (cache->fields, &key))
    g_hash_table_add (cache->fields, g_memdup2 (&key, sizeof key));
}

/* An empty tile counts as full, so that there is room when it is filled. */
static void
count_bytes (Entry *entry)
{
  entry->tier->bytes -= entry->bytes;
  entry->tier = entry->cache->tier; /* it moves over once its layer has been edited */
  entry->bytes = sizeof *entry;
  for (int c = 0; c < entry->n_channels; c++)
    entry->bytes += entry->channels[c].values || !entry->tile.is_filled ? LQ_BLOCK_BYTES : 0;
  entry->tier->bytes += entry->bytes;
}

gboolean
lq_cache_hold (LqCache *cache, const LqField *field, int column, int row)
{
  if (lq_cache_find (cache, field, column, row))
    return FALSE;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  Key key = make_key (field, column, row);
  Entry *entry = g_hash_table_lookup (cache->entries, &key);

  if (entry)
    g_queue_unlink (&entry->tier->idle, &entry->link);
  else
    {
      entry = g_malloc0 (sizeof *entry + field->recipe.channels * sizeof *entry->channels);
      *entry = (Entry) { .tile.channels = entry->channels,
                         .key = key,
                         .cache = cache,
                         .tier = cache->tier,
                         .link.data = entry,
                         .n_channels = field->recipe.channels };
      count_bytes (entry);
      g_hash_table_insert (cache->entries, &entry->key, entry);
      note_field (cache, field);
    }
  entry->is_held = TRUE;
  g_hash_table_insert (cache->held, &entry->key, entry);
  g_ptr_array_add (cache->held_in_order, entry);
  return !entry->tile.is_filled;
}

static Entry *
next_to_evict (const LqCache *drawing)
{
  gint64 budget = lq_memory_share (LQ_MEMORY_FIELDS);
  gboolean overflows = unedited.bytes + edited.bytes > budget;
  Entry *oldest = g_queue_peek_head (&unedited.idle);

  if (oldest && oldest->cache != drawing && (overflows || unedited.bytes > budget / UNEDITED_SHARE))
    return oldest;
  return !overflows ? NULL : edited.idle.head ? edited.idle.head->data : oldest;
}

void
lq_cache_make_room (const LqCache *cache)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  for (Entry *entry = next_to_evict (cache); entry; entry = next_to_evict (cache))
    g_hash_table_remove (entry->cache->entries, &entry->key);
}

gboolean
lq_cache_has (LqCache *cache, const LqField *field, int column, int row)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  Key key = make_key (field, column, row);

  return g_hash_table_contains (cache->entries, &key);
}

LqTile *
lq_cache_find (LqCache *cache, const LqField *field, int column, int row)
{
  Key key = make_key (field, column, row);

  return g_hash_table_lookup (cache->held, &key);
}

void
lq_cache_release (LqCache *cache)
{
  g_hash_table_remove_all (cache->held);
  g_mutex_lock (&lock);
  /* Tiles are held from the result downwards, so those nearest to it are now the last to go. */
  for (guint i = cache->held_in_order->len; i-- > 0;)
    {
      Entry *entry = cache->held_in_order->pdata[i];

      entry->is_held = FALSE;
      count_bytes (entry);
      g_queue_push_tail_link (&entry->tier->idle, &entry->link);
      if (!entry->tile.is_filled)
        g_hash_table_remove (cache->entries, &entry->key);
    }
  g_mutex_unlock (&lock);
  g_ptr_array_set_size (cache->held_in_order, 0);
  lq_cache_make_room (cache);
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

/* Looks up just the tiles of a small change. Returns FALSE if others may be stale too. */
static gboolean
drop_few (LqCache *cache, const Change *change)
{
  guint n_known = 0;

  for (guint i = 0; i < change->kept->len; i++)
    {
      const LqField *field = change->kept->pdata[i];
      LqRect cells = lq_rect_cells (change->changed[field->index], LQ_TILE_WIDTH, LQ_TILE_HEIGHT);
      Key key = make_key (field, 0, 0);

      if (lq_rect_area (cells) > g_hash_table_size (cache->entries))
        return FALSE;
      n_known += g_hash_table_contains (cache->fields, &key);
      LQ_EACH_CELL (column, row, cells)
        {
          key = make_key (field, column, row);
          g_hash_table_remove (cache->entries, &key);
        }
    }
  return n_known == g_hash_table_size (cache->fields);
}

void
lq_cache_invalidate (LqCache *cache, const LqGraph *graph, LqSource source, LqRect rect)
{
  g_autofree LqRect *changed = lq_graph_spread (graph, source, rect);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  Change change = { kept, changed };
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  for (guint i = 0; i < graph->fields->len; i++)
    if (lq_graph_field (graph, i)->kept)
      g_ptr_array_add (kept, lq_graph_field (graph, i));
  if (drop_few (cache, &change))
    return;
  g_hash_table_foreach_remove (cache->entries, is_stale, &change);
  g_hash_table_remove_all (cache->fields);
  for (guint i = 0; i < kept->len; i++)
    note_field (cache, kept->pdata[i]);
}

void
lq_cache_clear (LqCache *cache)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  g_hash_table_remove_all (cache->entries);
  g_hash_table_remove_all (cache->fields);
}
