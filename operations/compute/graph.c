#include "compute/graph.h"

#include <string.h>

const LqNoParams lq_no_params;

static void
clear_recipe (LqRecipe *recipe)
{
  g_free ((gpointer) recipe->params);
  g_free ((gpointer) recipe->inputs);
  g_bytes_unref (recipe->table);
}

static void
free_field (gpointer field)
{
  clear_recipe (&((LqField *) field)->recipe);
  g_free (field);
}

LqGraph *
lq_graph_new (void)
{
  LqGraph *graph = g_new0 (LqGraph, 1);

  graph->fields = g_ptr_array_new_with_free_func (free_field);
  return graph;
}

void
lq_graph_free (LqGraph *graph)
{
  g_ptr_array_unref (graph->fields);
  g_free (graph);
}

static LqRecipe
copy_recipe (const LqRecipe *recipe)
{
  LqRecipe copy = *recipe;

  while (copy.n_inputs > 0 && !recipe->inputs[copy.n_inputs - 1].field)
    copy.n_inputs--;
  copy.params = g_memdup2 (recipe->params, recipe->params_size);
  copy.inputs = g_memdup2 (recipe->inputs, copy.n_inputs * sizeof *recipe->inputs);
  copy.channels = !recipe->kernel            ? 1
                  : recipe->kernel->channels ? recipe->kernel->channels
                                             : recipe->channels;
  copy.interleaved = MAX (recipe->interleaved, 1);
  copy.is_positional |= !recipe->kernel || recipe->kernel->is_positional;
  return copy;
}

static gboolean
inputs_equal (const LqInput *a, const LqInput *b)
{
  return a->field == b->field && a->reach_x == b->reach_x && a->reach_y == b->reach_y
         && a->shift_x == b->shift_x && a->shift_y == b->shift_y && lq_rect_equal (a->limit, b->limit)
         && a->footprint == b->footprint;
}

static gboolean
recipes_equal (const LqRecipe *a, const LqRecipe *b)
{
  if (!a->kernel || !b->kernel)
    return a->source == b->source;
  if (a->kernel != b->kernel || a->n_inputs != b->n_inputs || a->channels != b->channels
      || a->level != b->level || memcmp (a->params, b->params, a->params_size) != 0)
    return FALSE;
  for (int i = 0; i < a->n_inputs; i++)
    if (!inputs_equal (&a->inputs[i], &b->inputs[i]))
      return FALSE;
  return a->table && b->table ? g_bytes_equal (a->table, b->table) : a->table == b->table;
}

LqField *
lq_graph_add (LqGraph *graph, const LqRecipe *recipe)
{
  LqField *field = g_new0 (LqField, 1);

  field->recipe = copy_recipe (recipe);
  for (guint i = 0; i < graph->fields->len; i++)
    if (recipes_equal (&lq_graph_field (graph, i)->recipe, &field->recipe))
      {
        free_field (field);
        return lq_graph_field (graph, i);
      }
  graph->table_bytes += recipe->table ? (gint64) g_bytes_get_size (recipe->table) : 0;
  field->index = (int) graph->fields->len;
  g_ptr_array_add (graph->fields, field);
  return field;
}

void
lq_field_revise (LqField *field, const LqRecipe *recipe)
{
  LqRecipe copy = copy_recipe (recipe);

  clear_recipe (&field->recipe);
  field->recipe = copy;
}

LqField *
lq_keep (LqField *field)
{
  field->kept = TRUE;
  return field;
}

static void
make_key (LqField *field)
{
  const LqRecipe *recipe = &field->recipe;
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_MD5);
  const int shape[] = { recipe->channels, recipe->level, (int) recipe->source, recipe->interleaved,
                        recipe->n_inputs };
  gsize size = sizeof field->key;

  g_checksum_update (digest, (const guchar *) shape, sizeof shape);
  if (recipe->kernel)
    g_checksum_update (digest, (const guchar *) recipe->kernel->name, -1);
  g_checksum_update (digest, recipe->params, (gssize) recipe->params_size);
  if (recipe->table)
    g_checksum_update (digest, g_bytes_get_data (recipe->table, NULL),
                       (gssize) g_bytes_get_size (recipe->table));
  for (int i = 0; i < recipe->n_inputs; i++)
    {
      const LqInput *input = &recipe->inputs[i];
      const int shift[] = { input->shift_x, input->shift_y };

      g_checksum_update (digest, input->field->key, sizeof input->field->key);
      g_checksum_update (digest, (const guchar *) shift, sizeof shift);
    }
  g_checksum_get_digest (digest, field->key, &size);
}

/* Sets each field's `feeds_kept` and `wave`. */
static void
find_waves (LqGraph *graph)
{
  for (guint i = graph->fields->len; i-- > 0;)
    {
      const LqField *field = lq_graph_field (graph, i);

      for (int k = 0; k < field->recipe.n_inputs; k++)
        field->recipe.inputs[k].field->feeds_kept |= field->kept || field->feeds_kept;
    }
  for (guint i = 0; i < graph->fields->len; i++)
    {
      LqField *field = lq_graph_field (graph, i);

      for (int k = 0; k < field->recipe.n_inputs; k++)
        {
          const LqField *input = field->recipe.inputs[k].field;

          field->wave = MAX (field->wave, input->wave + input->kept);
        }
    }
}

/* Whether the same jobs make two fields that are kept, or are the result. */
static gboolean
are_made_together (const LqField *a, const LqField *b)
{
  return a == b
         || (a->kept && b->kept && !a->is_apart && !b->is_apart && a->recipe.level == b->recipe.level
             && a->feeds_kept == b->feeds_kept && (a->wave == b->wave || !a->feeds_kept));
}

static void
keep_shared_dear_fields (LqGraph *graph)
{
  /* By field: one that it is computed for, and whether there is another with different jobs. */
  g_autofree const LqField **purposes = g_new0 (const LqField *, graph->fields->len);
  g_autofree gboolean *is_shared = g_new0 (gboolean, graph->fields->len);

  purposes[graph->result->index] = graph->result;
  for (guint i = graph->fields->len; i-- > 0;)
    {
      LqField *field = lq_graph_field (graph, i);

      field->kept |= field->is_dear && is_shared[i];

      const LqField *purpose = field->kept ? field : purposes[i];

      for (int k = 0; purposes[i] && k < field->recipe.n_inputs; k++)
        {
          int input = field->recipe.inputs[k].field->index;

          is_shared[input] |= (is_shared[i] && !field->kept)
                              || (purposes[input] && !are_made_together (purposes[input], purpose));
          purposes[input] = purpose;
        }
    }
}

void
lq_graph_finish (LqGraph *graph, LqField *result)
{
  graph->result = result;
  find_waves (graph);
  keep_shared_dear_fields (graph);
  find_waves (graph);
  for (guint i = 0; i < graph->fields->len; i++)
    if (lq_graph_field (graph, i)->kept || lq_graph_field (graph, i)->feeds_kept)
      make_key (lq_graph_field (graph, i));
}
