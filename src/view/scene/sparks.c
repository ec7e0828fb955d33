#include "view/sparks.h"

#include "beam.h"
#include "view/comfort.h"
#include "view/motion.h"

enum {
    CONFETTI_A_SECOND = 22,
    SHRINKING_STEPS = 15, // one a frame, and the same for all, so that each size is made only once
};

static float between(Sparks *sparks, float least, float most) {
    return mix(least, most, (float)rng_below(&sparks->rng, 1000) / 1000);
}

static Spark *add(Sparks *sparks, Point at) {
    Spark *spark = &sparks->items[sparks->next];
    sparks->next = (sparks->next + 1) % SPARKS_MAX;
    *spark = (Spark){.at = at};
    return spark;
}

static Spark *add_confetti(Sparks *sparks, Point at) {
    static const Colour colours[] = {PINK, CYAN, GOLD, LIME, WHITE};
    Spark *spark = add(sparks, at);
    spark->colour = colours[rng_below(&sparks->rng, COUNT_OF(colours))];
    spark->gravity = 300;
    spark->life = between(sparks, 3, 5);
    return spark;
}

void sparks_burst(Sparks *sparks, Picture picture, Box oval, int count, float speed) {
    const float turn = between(sparks, 0, 1);
    for (int i = 0; i < count; i++) {
        const float direction = turn + (float)i / (float)count;
        const float pace = speed * between(sparks, 0.7f, 1.1f);
        const Point outward = {wave(direction), wave(direction + 0.25f)};
        Spark *spark = add(
            sparks, point_moved(box_centre(oval), outward.x * oval.w / 2, outward.y * oval.h / 2));
        spark->picture = picture;
        spark->speed = (Point){pace * outward.x, pace * outward.y};
        spark->gravity = -60;
        spark->life = between(sparks, 0.5f, 0.8f);
    }
}

void sparks_fire_confetti(Sparks *sparks, Point from, int count) {
    for (int i = 0; i < count; i++) {
        Spark *spark = add_confetti(sparks, from);
        spark->speed.x = between(sparks, -560, 560);
        spark->speed.y = between(sparks, -1100, -200);
    }
}

void sparks_rain_confetti(Sparks *sparks, float seconds) {
    sparks->confetti_owed += seconds * CONFETTI_A_SECOND;
    while (sparks->confetti_owed >= 1) {
        sparks->confetti_owed--;
        Spark *spark = add_confetti(sparks, (Point){between(sparks, -80, STAGE_WIDTH + 80), 40});
        spark->speed.x = between(sparks, -120, 120);
    }
}

void sparks_update(Sparks *sparks, float seconds) {
    const float drag = expf(-2.2f * seconds);
    for (int i = 0; i < SPARKS_MAX; i++) {
        Spark *spark = &sparks->items[i];
        if (spark->life > 0) {
            spark->life -= seconds;
            spark->speed.x *= drag;
            spark->speed.y = spark->speed.y * drag + spark->gravity * seconds;
            spark->at = point_moved(spark->at, spark->speed.x * seconds, spark->speed.y * seconds);
        }
    }
}

// A very short beam makes a scrap that twists as it falls.
static void draw_confetti(Canvas *canvas, const Spark *spark, float size) {
    const Point at = point_moved(spark->at, 9 * wave(spark->life * 0.9f), 0);
    const float width = size * (3 + 4 * fabsf(wave(spark->life * 1.3f)));
    beam_draw_undimmed(
        canvas, (Beam){at, 11 * size, 0.6f * wave(spark->life * 0.7f), width, 0, spark->colour, 1});
}

void sparks_draw(const Sparks *sparks, Canvas *canvas) {
    for (int i = 0; i < SPARKS_MAX; i++) {
        const Spark *spark = &sparks->items[i];
        const float size = progress(spark->life, 0, 0.25f);
        if (size > 0 && spark->colour != NO_COLOUR) {
            draw_confetti(canvas, spark, size);
        } else if (size > 0 && (spark->picture != PICTURE_FLASH || comfort_flashes(canvas))) {
            const Pose pose = {.scale = ceilf(size * SHRINKING_STEPS) / SHRINKING_STEPS};
            picture_draw_posed(canvas, spark->picture, spark->at, pose);
        }
    }
}
