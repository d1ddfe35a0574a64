/* lacquer:style as a whole: its options, its inputs' formats, and what it recomputes. */
#include "support/draw.h"
#include "support/log.h"

#define FOUR_EFFECTS(color, angle)                                                                           \
  "{\"effects\":[{\"effect\":\"drop-shadow\",\"angle\":" angle "},{\"effect\":\"inner-glow\"},"              \
  "{\"effect\":\"outline\",\"color\":\"" color "\"},{\"effect\":\"bevel\",\"angle\":" angle "}]}"

static void
test_one_effect_is_its_operation (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (90, 70);
  g_autoptr (Picture) alone = picture_filter (layer, "lacquer:bevel kind=emboss size=6.5 angle=40");
  g_autoptr (Picture) styled =
      picture_draw (layer, NULL, "{'effects':[{'effect':'bevel','kind':'emboss','size':6.5,'angle':40}]}");

  g_assert_cmpfloat (picture_difference (alone, layer), >, 20);
  g_assert_cmpfloat (picture_difference (alone, styled), ==, 0);
}

static void
test_fill_opacity (void)
{
  g_autoptr (Picture) layer = picture_new (60, 60);

  picture_paint (layer, "#00ff00", shape_box, 14.5, 14.5, 44.5, 44.5);

  g_autoptr (Picture) faded =
      picture_draw (layer, NULL, "{'fill-opacity':0.25,'effects':[{'effect':'outline'}]}");
  g_autoptr (Picture) covered = picture_draw (
      layer, NULL,
      "{'fill-opacity':0,'effects':[{'effect':'color-overlay','color':'#f00'},{'effect':'outline'}]}");

  g_assert_cmpfloat (pixel_difference (picture_at (faded, 30, 30), (float[]) { 0, 1, 0, 0.25f }), <, 0.01);
  g_assert_cmpfloat (pixel_difference (picture_at (covered, 30, 30), (float[]) { 1, 0, 0, 1 }), <, 0.01);
  g_assert_cmpfloat (pixel_difference (picture_at (covered, 12, 30), (float[]) { 0, 0, 0, 1 }), <, 0.01);
}

static void
test_scale (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (90, 70);
  GeglNode *styler = NULL;
  g_autoptr (GeglNode) graph = picture_graph (layer, NULL, &styler);
  g_autoptr (Picture) expected = picture_draw (layer, NULL,
                                               "{'effects':[{'effect':'outline','size':2},{'effect':'drop-"
                                               "shadow','size':2.5,'distance':5,'angle':70}]}");

  gegl_node_set (styler, "scale", 0.125, "style",
                 "{\"effects\":[{\"effect\":\"outline\",\"size\":16},{\"effect\":\"drop-shadow\",\"size\":20,"
                 "\"distance\":40,\"angle\":70}]}",
                 NULL);

  g_autoptr (Picture) scaled = picture_from_node (styler, 90, 70);

  g_assert_cmpfloat (picture_difference (scaled, expected), ==, 0);
}

static void
test_global_light (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (90, 70);
  g_autoptr (Picture) shared = picture_draw (layer, NULL,
                                             "{'light-angle':45,'light-altitude':50,'effects':[{'effect':'"
                                             "bevel','global-light':true},{'effect':'drop-shadow'}]}");
  g_autoptr (Picture) own = picture_draw (
      layer, NULL,
      "{'effects':[{'effect':'bevel','angle':45,'altitude':50},{'effect':'drop-shadow','angle':120}]}");

  g_assert_cmpfloat (picture_difference (shared, own), ==, 0);
}

static void
test_formats (void)
{
  const char *const formats[] = { "R'G'B'A u8",    "R'G'B'A u16", "RGBA u16",   "RGBA half",
                                  "RaGaBaA float", "R'G'B'A u32", "RGBA double" };
  g_autoptr (Picture) layer = picture_new_artwork (90, 70);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GeglNode) graph = gegl_node_new ();
      GeglNode *source = picture_source (graph, layer, formats[i]);
      g_autoptr (Picture) stored = picture_from_node (source, 90, 70);
      g_autoptr (Picture) expected = picture_filter (stored, "lacquer:style");
      g_autoptr (Picture) result = picture_from_node (chain_append (source, "lacquer:style"), 90, 70);

      g_assert_cmpfloat (picture_difference (result, expected), <=, i == 0 ? 1 : 0.1);
    }
}

/* A wide-gamut layer keeps its colors, and an effect's sRGB color is converted into its space. */
static void
test_color_space (void)
{
  const Babl *wide = babl_format_with_space ("R'G'B'A u16", babl_space ("Rec2020"));
  g_autoptr (GeglBuffer) buffer = gegl_buffer_new (GEGL_RECTANGLE (0, 0, 8, 8), wide);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  guint16 green[] = { 0, 50000, 0, 65535 }, face[4];
  float rim[4];

  gegl_buffer_set_color_from_pixel (buffer, NULL, green, wide);

  GeglNode *outline = chain_append (buffer_source (graph, buffer), "lacquer:outline color=#ff8000");

  gegl_node_blit (outline, 1, GEGL_RECTANGLE (4, 4, 1, 1), wide, face, 0, GEGL_BLIT_DEFAULT);
  gegl_node_blit (outline, 1, GEGL_RECTANGLE (-2, 4, 1, 1), babl_format (PICTURE_FORMAT), rim, 0,
                  GEGL_BLIT_DEFAULT);
  g_assert_cmpmem (face, sizeof face, green, sizeof green);
  g_assert_cmpfloat (pixel_difference (rim, (float[]) { 1, 128 / 255.0f, 0, 1 }), <, 0.5);
}

static void
test_endless_input (void)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *plain = gegl_node_new_child (graph, "operation", "gegl:color", NULL);
  GeglNode *styler = chain_append (plain, "lacquer:color-overlay color=#00ff00");
  float near[4], far[4], input[4];

  gegl_node_blit (styler, 1, GEGL_RECTANGLE (-50000, 7, 1, 1), babl_format (PICTURE_FORMAT), near, 0,
                  GEGL_BLIT_DEFAULT);
  gegl_node_blit (styler, 1, GEGL_RECTANGLE (1000000000, 7, 1, 1), babl_format (PICTURE_FORMAT), far, 0,
                  GEGL_BLIT_DEFAULT);
  gegl_node_blit (plain, 1, GEGL_RECTANGLE (0, 0, 1, 1), babl_format (PICTURE_FORMAT), input, 0,
                  GEGL_BLIT_DEFAULT);
  g_assert_cmpfloat (pixel_difference (near, (float[]) { 0, 1, 0, 1 }), <, 0.01);
  g_assert_cmpfloat (pixel_difference (far, input), <, 0.01);
}

static void
test_recoloring_computes_no_field (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (700, 400);
  GeglNode *styler = NULL;
  g_autoptr (GeglNode) graph = picture_graph (layer, NULL, &styler);
  const Heard *heard = listen_to_log ();

  gegl_node_set (styler, "style", FOUR_EFFECTS ("#000", "120"), NULL);
  g_free (picture_from_node (styler, 700, 400));
  g_assert_cmpint (heard->n_tiles, >, 0);

  listen_to_log ();
  gegl_node_set (styler, "style", FOUR_EFFECTS ("#f0f", "130"), NULL);

  g_autoptr (Picture) recolored = picture_from_node (styler, 700, 400);

  g_assert_cmpint (heard->n_cpu_renders, ==, 1);
  g_assert_cmpint (heard->n_tiles, ==, 0);

  g_autoptr (Picture) fresh = picture_draw (layer, NULL, FOUR_EFFECTS ("#f0f", "130"));

  g_assert_cmpfloat (picture_difference (recolored, fresh), ==, 0);
}

static int
tiles_to_draw (GeglNode *styler, const char *style)
{
  const Heard *heard = listen_to_log ();

  gegl_node_set (styler, "style", style, NULL);
  g_free (picture_from_node (styler, 1200, 800));
  return heard->n_tiles;
}

/* The fields of these layers come to over a quarter of the cache, but well under all of it. */
static void
test_only_edited_layers_keep_their_fields (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (1200, 800);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *source = picture_source (graph, layer, NULL), *stylers[8];

  for (guint i = 0; i < G_N_ELEMENTS (stylers); i++)
    {
      stylers[i] = chain_append (source, "lacquer:style");
      g_assert_cmpint (tiles_to_draw (stylers[i], FOUR_EFFECTS ("#000", "120")), >, 0);
      if (i == 0)
        g_assert_cmpint (tiles_to_draw (stylers[0], FOUR_EFFECTS ("#00f", "120")), ==, 0);
    }
  g_assert_cmpint (tiles_to_draw (stylers[0], FOUR_EFFECTS ("#f0f", "120")), ==, 0);
  g_assert_cmpint (tiles_to_draw (stylers[1], FOUR_EFFECTS ("#f0f", "120")), >, 0);
}

/* A large request makes its fields in passing, and must still leave them in the cache. */
static void
test_a_large_request_equals_its_pieces (void)
{
  const int width = 1500, height = 1100, strip = 100;
  g_autoptr (Picture) layer = picture_new_artwork (width, height);
  GeglNode *styler = NULL, *in_pieces = NULL;
  g_autoptr (GeglNode) graph = picture_graph (layer, NULL, &styler);
  g_autoptr (GeglNode) other_graph = picture_graph (layer, NULL, &in_pieces);
  const char *const styles[] = { FOUR_EFFECTS ("#000", "120"), FOUR_EFFECTS ("#f0f", "130") };
  Picture *wholes[G_N_ELEMENTS (styles)];
  int n_tiles[G_N_ELEMENTS (styles)];

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      const Heard *heard = listen_to_log ();

      gegl_node_set (styler, "style", styles[i], NULL);
      wholes[i] = picture_from_node (styler, width, height);
      n_tiles[i] = heard->n_tiles;
    }
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (Picture) whole = wholes[i];
      g_autoptr (Picture) pieces = picture_new (width, height);

      gegl_node_set (in_pieces, "style", styles[i], NULL);
      for (int y = 0; y < height; y += strip)
        gegl_node_blit (in_pieces, 1, GEGL_RECTANGLE (0, y, width, strip), babl_format (PICTURE_FORMAT),
                        picture_at (pieces, 0, y), GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
      g_assert_cmpfloat (picture_difference (whole, pieces), ==, 0);
    }
  g_assert_cmpint (n_tiles[0], >, 0);
  g_assert_cmpint (n_tiles[1], ==, 0);
}

static void
erase (GeglBuffer *buffer, Picture *layer, GeglRectangle rect)
{
  gegl_buffer_clear (buffer, &rect);
  for (int y = rect.y; y < rect.y + rect.height; y++)
    for (int x = rect.x; x < rect.x + rect.width; x++)
      picture_at (layer, x, y)[3] = 0;
}

static void
test_a_dab_computes_its_neighborhood (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (1200, 800);
  g_autoptr (GeglBuffer) buffer = picture_buffer (layer, NULL);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *styler = chain_append (buffer_source (graph, buffer), "lacquer:style");
  const Heard *heard = listen_to_log ();

  g_free (picture_from_node (styler, 1200, 800));

  int at_first = heard->n_tiles;

  listen_to_log ();
  erase (buffer, layer, (GeglRectangle) { 440, 340, 12, 12 });

  g_autoptr (Picture) repainted = picture_from_node (styler, 1200, 800);

  g_assert_cmpint (heard->n_tiles, >, 0);
  g_assert_cmpint (heard->n_tiles, <, at_first / 20);

  g_autoptr (Picture) fresh = picture_filter (layer, "lacquer:style");

  g_assert_cmpfloat (picture_difference (repainted, fresh), ==, 0);
}

/* Fields of a style that is not in use must not outlive a change either. */
static void
test_painting_under_another_style (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (700, 400);
  g_autoptr (GeglBuffer) buffer = picture_buffer (layer, NULL);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *styler = chain_append (buffer_source (graph, buffer), "lacquer:style");

  g_free (picture_from_node (styler, 700, 400));
  gegl_node_set (styler, "scale", 2.0, NULL);
  g_free (picture_from_node (styler, 700, 400));
  erase (buffer, layer, (GeglRectangle) { 170, 130, 12, 12 });
  g_free (picture_from_node (styler, 700, 400));
  gegl_node_set (styler, "scale", 1.0, NULL);

  g_autoptr (Picture) repainted = picture_from_node (styler, 700, 400);
  g_autoptr (Picture) fresh = picture_filter (layer, "lacquer:style");

  g_assert_cmpfloat (picture_difference (repainted, fresh), ==, 0);
}

/* GEGL does not report changes to a node that is passed through. */
static void
test_painting_while_passed_through (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (200, 150);
  g_autoptr (GeglBuffer) buffer = picture_buffer (layer, NULL);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *styler = chain_append (buffer_source (graph, buffer), "lacquer:style");

  g_free (picture_from_node (styler, 200, 150));
  gegl_node_set_passthrough (styler, TRUE);
  erase (buffer, layer, (GeglRectangle) { 65, 55, 12, 12 });
  gegl_node_set_passthrough (styler, FALSE);

  g_autoptr (Picture) repainted = picture_from_node (styler, 200, 150);
  g_autoptr (Picture) fresh = picture_filter (layer, "lacquer:style");

  g_assert_cmpfloat (picture_difference (repainted, fresh), ==, 0);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/style/one-effect-is-its-operation", test_one_effect_is_its_operation);
  g_test_add_func ("/style/fill-opacity", test_fill_opacity);
  g_test_add_func ("/style/scale", test_scale);
  g_test_add_func ("/style/global-light", test_global_light);
  g_test_add_func ("/style/formats", test_formats);
  g_test_add_func ("/style/color-space", test_color_space);
  g_test_add_func ("/style/endless-input", test_endless_input);
  g_test_add_func ("/style/recoloring-computes-no-field", test_recoloring_computes_no_field);
  g_test_add_func ("/style/only-edited-layers-keep-their-fields", test_only_edited_layers_keep_their_fields);
  g_test_add_func ("/style/a-large-request-equals-its-pieces", test_a_large_request_equals_its_pieces);
  g_test_add_func ("/style/a-dab-computes-its-neighborhood", test_a_dab_computes_its_neighborhood);
  g_test_add_func ("/style/painting-while-passed-through", test_painting_while_passed_through);
  g_test_add_func ("/style/painting-under-another-style", test_painting_under_another_style);
  return g_test_run ();
}
