/* Random cases over every operation: the output is finite, tiled equals whole, repainted equals fresh, a node
 * that is given other properties equals a new one, and the back ends agree. Each case follows from its number
 * alone.
 *
 *   sweep [--verbose] [FIRST [COUNT [DEVICE_SHARE]]]
 *
 * One case in DEVICE_SHARE also runs on OpenCL; 0 for none. With --verbose, each case is named as it starts.
 */
#include <math.h>

#include "random.h"
#include "style/json.h"
#include "style/operations.h"
#include "support/by-name.h"
#include "support/draw.h"

#define MARGIN 24

/* In levels. babl converts the ends of a row with other instructions than its middle. */
#define ROUNDING 0.01

static int first_case = 0, n_cases = 400, device_share = 4;

typedef struct
{
  GRand *random;
  LqSettings *properties;
  GeglBuffer *layer, *backdrop;
  GeglRectangle view, dirty;
} Case;

static GeglNode *
add_operation (GeglNode *graph, const Case *self)
{
  g_autofree char *name = g_strconcat ("lacquer:", self->properties->schema->name, NULL);
  GeglNode *node = gegl_node_new_child (graph, "operation", name, NULL);

  set_properties (node, self->properties);
  /* A cache in between gives the operation no more of the layer than it asks for. */
  gegl_node_connect (chain_append (buffer_source (graph, self->layer), "gegl:cache"), "output", node,
                     self->backdrop ? "aux" : "input");
  if (self->backdrop)
    gegl_node_link (buffer_source (graph, self->backdrop), node);
  return node;
}

/* Rounding grows with a value, so colors far beyond white are compared by their logarithm. */
static Picture *
compress_highlights (const Picture *picture)
{
  Picture *copy = picture_new (picture->width, picture->height);

  for (int i = 0; i < picture->width * picture->height; i++)
    for (int c = 0; c < 4; c++)
      {
        float value = picture->pixels[i][c];

        copy->pixels[i][c] = fabsf (value) > 1 ? copysignf (1 + logf (fabsf (value)), value) : value;
      }
  return copy;
}

static void
draw_part (GeglNode *node, const Case *self, GeglRectangle part, Picture *into)
{
  GeglRectangle box = gegl_node_get_bounding_box (node);

  if (gegl_rectangle_intersect (&part, &part, &self->view) && gegl_rectangle_intersect (&part, &part, &box))
    gegl_node_blit (node, 1, &part, babl_format (PICTURE_FORMAT),
                    picture_at (into, part.x - self->view.x, part.y - self->view.y),
                    self->view.width * (int) sizeof into->pixels[0], GEGL_BLIT_DEFAULT);
}

static Picture *
draw_fresh (const Case *self, const char *device)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  Picture *picture = picture_new (self->view.width, self->view.height);

  g_setenv ("LACQUER_DEVICE", device, TRUE);
  draw_part (add_operation (graph, self), self, self->view, picture);
  g_setenv ("LACQUER_DEVICE", "cpu", TRUE);
  return picture;
}

static GeglBuffer *
random_buffer (GRand *random)
{
  static const char *const formats[] = { "R'G'B'A u8", "R'G'B'A u8",    "R'G'B' u8", "Y'A u8",
                                         "RGBA u16",   "R'G'B'A float", "RGBA float" };
  static const int longest[] = { 4, 50, 50, 50, 150, 230 };
  /* Only a layer of over 512 by 512 pixels is sure to go through the cache. */
  int least = g_rand_int_range (random, 0, 12) == 0 ? 513 : 0;
  int width = least + g_rand_int_range (random, 1, random_item (random, longest)),
      height = least + g_rand_int_range (random, 1, random_item (random, longest));
  g_autoptr (Picture) picture = random_picture (random, width, height);
  GeglRectangle box = { g_rand_int_range (random, -40, 40), g_rand_int_range (random, -40, 40), width,
                        height };
  GeglBuffer *buffer = gegl_buffer_new (&box, babl_format (random_item (random, formats)));

  gegl_buffer_set (buffer, &box, 0, babl_format (PICTURE_FORMAT), picture->pixels, GEGL_AUTO_ROWSTRIDE);
  return buffer;
}

static Case
make_case (GRand *random)
{
  int n_effects = (int) g_strv_length ((char **) lq_effect_schemas),
      pick = g_rand_int_range (random, 0, n_effects + 8);
  const LqSchema *schema = pick < n_effects ? lq_effect_schemas[pick]
                           : pick % 2       ? &lq_style_operation_schema
                                            : &lq_composite_operation_schema;
  Case self = { random, lq_settings_new (schema), random_buffer (random) };
  const GeglRectangle *box = gegl_buffer_get_extent (self.layer);

  randomize_settings (random, self.properties);
  if (pick >= n_effects)
    {
      g_autoptr (LqStyle) style = random_style (random);
      g_autofree char *json = lq_style_to_json (style);

      lq_set_text (self.properties, "style", json, NULL);
      lq_set_text (self.properties, "file", "", NULL);
      lq_set_number (self.properties, "scale", MIN (lq_number (self.properties, "scale"), 2), NULL);
    }
  self.backdrop = schema == &lq_composite_operation_schema ? random_buffer (random) : NULL;
  self.view =
      (GeglRectangle) { box->x - MARGIN, box->y - MARGIN, box->width + 2 * MARGIN, box->height + 2 * MARGIN };
  return self;
}

static void
on_invalidated (GeglNode *node, const GeglRectangle *rect, Case *self)
{
  GeglRectangle seen;

  gegl_rectangle_intersect (&seen, rect, &self->view);
  gegl_rectangle_bounding_box (&self->dirty, &self->dirty, &seen);
}

static void
paint_dab (const Case *self)
{
  const GeglRectangle *box = gegl_buffer_get_extent (self->layer);
  GeglRectangle dab = { box->x + g_rand_int_range (self->random, 0, box->width),
                        box->y + g_rand_int_range (self->random, 0, box->height), 7, 7 };
  g_autoptr (Picture) paint = random_picture (self->random, dab.width, dab.height);

  gegl_rectangle_intersect (&dab, &dab, box);
  gegl_buffer_set (self->layer, &dab, 0, babl_format (PICTURE_FORMAT), paint->pixels, GEGL_AUTO_ROWSTRIDE);
}

/* A picture with a value that is not finite differs by 255 from any other. */
static void
expect_close (int number, const Case *self, const char *what, const Picture *a, const Picture *b,
              double levels)
{
  g_autoptr (Picture) first = compress_highlights (a);
  g_autoptr (Picture) second = compress_highlights (b);
  double difference = picture_difference (first, second);

  if (difference <= levels)
    return;

  g_autoptr (LqStyle) style = lq_style_new ();

  g_ptr_array_add (style->effects, lq_settings_copy (self->properties));

  g_autofree char *json = lq_style_to_json (style);

  g_test_message ("case %d: %s differs by %g levels on %dx%d %s: %s", number, what, difference,
                  gegl_buffer_get_width (self->layer), gegl_buffer_get_height (self->layer),
                  babl_get_name (gegl_buffer_get_format (self->layer)), g_strdelimit (json, "\n", ' '));
  g_test_fail ();
}

static void
run_case (int number)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (number);
  Case self = make_case (random);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  g_autoptr (Picture) whole = draw_fresh (&self, "cpu");
  g_autoptr (Picture) pieces = picture_new (self.view.width, self.view.height);
  GeglNode *node = add_operation (graph, &self);
  int width = g_rand_int_range (random, self.view.width / 3, self.view.width),
      height = g_rand_int_range (random, self.view.height / 3, self.view.height);

  g_object_set (gegl_config (), "threads", g_rand_int_range (random, 1, 5), NULL);
  for (int y = 0; y < self.view.height; y += height)
    for (int x = 0; x < self.view.width; x += width)
      draw_part (node, &self, (GeglRectangle) { self.view.x + x, self.view.y + y, width, height }, pieces);
  expect_close (number, &self, "tiled", pieces, whole, ROUNDING);

  if (device_share && number % device_share == 0)
    {
      g_autoptr (Picture) on_device = draw_fresh (&self, "opencl");

      expect_close (number, &self, "OpenCL", on_device, whole, 1);
    }

  g_signal_connect (node, "invalidated", G_CALLBACK (on_invalidated), &self);
  paint_dab (&self);
  draw_part (node, &self, self.dirty, pieces);
  g_signal_handlers_disconnect_by_data (node, &self);

  g_autoptr (Picture) fresh = draw_fresh (&self, "cpu");

  expect_close (number, &self, "repainted", pieces, fresh, ROUNDING);

  /* Sizes stay as they are, so that some cached fields still serve. */
  for (int i = 0; i < self.properties->schema->n_params; i++)
    {
      const LqParam *param = &self.properties->schema->params[i];

      if (param->type < LQ_PARAM_TEXT && param->unit != LQ_UNIT_PIXELS && !g_str_equal (param->name, "scale"))
        randomize_param (random, self.properties, param);
    }
  set_properties (node, self.properties);

  g_autoptr (Picture) changed = picture_new (self.view.width, self.view.height),
                      renewed = draw_fresh (&self, "cpu");

  draw_part (node, &self, self.view, changed);
  expect_close (number, &self, "changed", changed, renewed, ROUNDING);
  lq_settings_free (self.properties);
  g_object_unref (self.layer);
  g_clear_object (&self.backdrop);
}

static void
test_sweep (void)
{
  for (int number = first_case; number < first_case + n_cases; number++)
    {
      if (g_test_verbose ())
        g_test_message ("case %d", number);
      run_case (number);
    }
}

static void
ignore (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

int
main (int argc, char **argv)
{
  int *arguments[] = { &first_case, &n_cases, &device_share };

  tests_init (&argc, &argv);
  for (int i = 1; i < MIN (argc, 4); i++)
    *arguments[i - 1] = (int) g_ascii_strtoll (argv[i], NULL, 10);
  g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, ignore, NULL);
  g_log_set_handler ("GLib", G_LOG_LEVEL_DEBUG, ignore, NULL);
  g_test_add_func ("/sweep", test_sweep);
  return g_test_run ();
}
