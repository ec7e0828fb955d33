velvet_layer(view
  SOURCES
    # From strokes to pixels
    brush.c collage.c damage.c light.c oven.c painter.c patches.c stroke.c
    # Textures and drawing
    art.c canvas.c cutout.c drawing.c fonts.c panel.c pictures.c scraps.c shortage.c
    sprite.c text.c
    # The scene
    beam.c bouncer.c cat.c club.c dancers.c leavers.c queue.c scene.c sparks.c speech.c street.c
    wardrobe.c
    # A run, and the menus
    callout.c chain_view.c figures.c frame_meter.c hud.c list_view.c marks.c meter_bar.c
    name_tags.c night_view.c notices.c offers_view.c presents_view.c prompts.c report.c
    report_view.c run_view.c widgets.c
  USES platform
  PRIVATE_USES PkgConfig::SDL2_ttf PkgConfig::SDL2_image)

# GCC vectorises loops of unknown length only at this level.
set_source_files_properties(patches.c PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)
