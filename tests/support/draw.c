#include "support/draw.h"

void
tests_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  /* Without the licence, some of GEGL's own operations are missing. */
  g_object_set (gegl_config (), "application-license", "GPL3", NULL);
  gegl_init (NULL, NULL);
}

GeglBuffer *
picture_buffer (const Picture *picture, const char *format)
{
  const GeglRectangle box = { 0, 0, picture->width, picture->height };
  GeglBuffer *buffer = gegl_buffer_new (&box, babl_format (format ? format : PICTURE_FORMAT));

  gegl_buffer_set (buffer, &box, 0, babl_format (PICTURE_FORMAT), picture->pixels, GEGL_AUTO_ROWSTRIDE);
  return buffer;
}

GeglNode *
buffer_source (GeglNode *graph, GeglBuffer *buffer)
{
  return gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", buffer, NULL);
}

GeglNode *
picture_source (GeglNode *graph, const Picture *picture, const char *format)
{
  g_autoptr (GeglBuffer) buffer = picture_buffer (picture, format);

  return buffer_source (graph, buffer);
}

Picture *
picture_from_node (GeglNode *node, int width, int height)
{
  Picture *picture = picture_new (width, height);

  gegl_node_blit (node, 1, GEGL_RECTANGLE (0, 0, width, height), babl_format (PICTURE_FORMAT),
                  picture->pixels, GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
  return picture;
}

Picture *
picture_load (const char *path)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *file = gegl_node_new_child (graph, "operation", "gegl:png-load", "path", path, NULL);
  GeglRectangle box = gegl_node_get_bounding_box (file);

  return picture_from_node (file, box.width, box.height);
}

void
picture_save (const Picture *picture, const char *path)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *file =
      gegl_node_new_child (graph, "operation", "gegl:png-save", "path", path, "bitdepth", 8, NULL);

  gegl_node_link (picture_source (graph, picture, NULL), file);
  gegl_node_process (file);
}

GeglNode *
chain_append (GeglNode *source, const char *chain)
{
  GeglNode *end = gegl_node_new_child (gegl_node_get_parent (source), "operation", "gegl:nop", NULL);
  g_autoptr (GError) error = NULL;

  gegl_node_link (source, end);
  gegl_create_chain (chain, source, end, 0, 1, NULL, &error);
  g_assert_no_error (error);
  return gegl_node_get_producer (end, "input", NULL);
}

Picture *
picture_filter (const Picture *layer, const char *chain_format, ...)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  va_list arguments;

  va_start (arguments, chain_format);

  g_autofree char *chain = g_strdup_vprintf (chain_format, arguments);

  va_end (arguments);
  return picture_from_node (chain_append (picture_source (graph, layer, NULL), chain), layer->width,
                            layer->height);
}

GeglNode *
picture_graph (const Picture *layer, const Picture *backdrop, GeglNode **styler)
{
  GeglNode *graph = gegl_node_new ();

  *styler = gegl_node_new_child (graph, "operation", backdrop ? "lacquer:composite" : "lacquer:style", NULL);
  gegl_node_connect (picture_source (graph, layer, NULL), "output", *styler, backdrop ? "aux" : "input");
  if (backdrop)
    gegl_node_link (picture_source (graph, backdrop, NULL), *styler);
  return graph;
}

Picture *
picture_draw (const Picture *layer, const Picture *backdrop, const char *json)
{
  GeglNode *styler = NULL;
  g_autoptr (GeglNode) graph = picture_graph (layer, backdrop, &styler);
  g_autofree char *style = g_strdelimit (g_strdup (json), "'", '"');

  gegl_node_set (styler, "style", style, NULL);
  return picture_from_node (styler, layer->width, layer->height);
}
