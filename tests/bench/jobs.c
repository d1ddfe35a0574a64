#include "jobs.h"

const Job jobs[] = {
  { "four effects", LETTERING, FOUR_EFFECTS, GEGL_STYLES, 40, 100 },
  { "four effects, size 250", LETTERING, "lacquer:style file=four-250.json", GEGL_STYLES, 20 },
  { "hard chisel 20", LETTERING, "lacquer:bevel technique=chisel-hard size=20", "gegl:bevel", 30, 80 },
  { "inner glow 12", LETTERING, "lacquer:inner-glow size=12", "gegl:inner-glow", 20, 50 },
  { "outline 12", LETTERING, "lacquer:outline size=12",
    "gegl:dropshadow x=0 y=0 radius=0 grow-radius=12 opacity=1", 20, 50 },
  { "drop shadow 24", LETTERING, "lacquer:drop-shadow size=24 distance=14", "gegl:dropshadow", 4, 12 },
  { "relief", LETTERING, "lacquer:relief", "gegl:bevel", 1 },
  { "relief, photograph", PHOTOGRAPH, "lacquer:relief", "gegl:bevel", 1 },
  { "smooth bevel", LETTERING, "lacquer:bevel", "gegl:bevel" },
  { "inner shadow", LETTERING, "lacquer:inner-shadow" },
  { "outer glow", LETTERING, "lacquer:outer-glow", "gegl:dropshadow x=0 y=0" },
  { "satin", LETTERING, "lacquer:satin" },
  { "color overlay", LETTERING, "lacquer:color-overlay", "gegl:color-overlay value=#e5484d" },
  { "gradient overlay", LETTERING, "lacquer:gradient-overlay" },
  { "pattern overlay", LETTERING, "lacquer:pattern-overlay" },
  { "ten effects", LETTERING, "lacquer:style file=ten.json", GEGL_STYLES },
  { "vignette", LETTERING, "lacquer:vignette", "gegl:vignette", 3, 7 },
  { "vignette, photograph", PHOTOGRAPH, "lacquer:vignette", "gegl:vignette", 3, 7 },
  /* At 4K the default fog has a radius of 35 pixels. */
  { "rain", PHOTOGRAPH, "lacquer:rain", "gegl:gaussian-blur std-dev-x=35 std-dev-y=35 gegl:ripple", 1 },
  { 0 },
};
