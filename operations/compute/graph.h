/* What to compute, as plain data. A field is a boundless plane of values that one kernel makes from other
 * fields. Which pixels are read, kept and invalidated follows from the inputs' footprints, on every back end.
 */
#pragma once

#include "compute/rect.h"
#include "kernels/kernel.h"

typedef enum
{
  LQ_SOURCE_NONE,
  LQ_SOURCE_LAYER,
  LQ_SOURCE_BACKDROP,
  LQ_N_SOURCES
} LqSource;

typedef struct
{
  const LqKernel *kernel; /* NULL for a source */
  const void *params;
  gsize params_size;
  const LqInput *inputs;
  int n_inputs;
  GBytes *table;          /* may be NULL; the graph takes this reference */
  int channels;           /* for a kernel with LQ_ANY_CHANNELS */
  int level;              /* a pixel covers 2^level by 2^level of the layer's */
  gboolean is_positional; /* these parameters make it so, though the kernel is not declared so */

  LqSource source;
  int interleaved; /* values to a pixel in GEGL's layout, for a source or the result; 0 counts as 1 */
} LqRecipe;

/* lq_field (graph, LQ_RUN (blur_rows, params, .values = { field, .reach_x = 3 }), .channels = 4)
 *
 * LQ_RUN_ON takes the inputs as a variable of type lq_NAME_inputs. */
#define LQ_RUN(name, params_, ...) LQ_RUN_ON (name, params_, ((lq_##name##_inputs) { __VA_ARGS__ }))
#define LQ_RUN_ON(name, params_, inputs_)                                                                    \
  .kernel = &lq_##name##_kernel, .params = (const lq_##name##_params *) { &(params_) },                      \
  .params_size = sizeof (params_), .inputs = (const LqInput *) (const lq_##name##_inputs *) { &(inputs_) },  \
  .n_inputs = sizeof (inputs_) / sizeof (LqInput)
#define lq_field(graph, ...) lq_graph_add (graph, &(const LqRecipe) { __VA_ARGS__ })

extern const LqNoParams lq_no_params;

struct LqField
{
  LqRecipe recipe;
  int index;         /* in the graph; inputs come first */
  gboolean kept;     /* see lq_keep */
  gboolean is_apart; /* it is kept, and made in jobs of its own, whose shape suits its reach */
  gboolean is_dear;  /* lq_graph_finish keeps it if it would otherwise be computed more than once */

  /* lq_graph_finish sets these. */
  gboolean feeds_kept; /* a kept field is made from it, however indirectly */
  int wave;            /* the longest chain of kept fields beneath this one */
  guint8 key[16];      /* for a kept field or an input of one: equal in any graph for equal values */
};

typedef struct
{
  GPtrArray *fields;
  LqField *result;
  gint64 table_bytes;
} LqGraph;

static inline LqField *
lq_graph_field (const LqGraph *graph, gsize index)
{
  return graph->fields->pdata[index];
}

LqGraph *lq_graph_new (void);
void lq_graph_free (LqGraph *graph);

/* Copies the recipe. An equal recipe gives the same field, so effects share work without knowing of each
 * other. */
LqField *lq_graph_add (LqGraph *graph, const LqRecipe *recipe);

/* Gives a field another recipe over the same inputs. */
void lq_field_revise (LqField *field, const LqRecipe *recipe);

/* On the CPU a kept field is computed once and cached in tiles, while any other is computed again, with its
 * halo, for each block that reads it. Keep what is dear and does not depend on color or light, and what is
 * read from far around. Returns `field`. */
LqField *lq_keep (LqField *field);

void lq_graph_finish (LqGraph *graph, LqField *result);
