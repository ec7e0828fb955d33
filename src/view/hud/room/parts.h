// The parts of a RoomView, a file each.
#pragma once

#include "view/queue.h"
#include "view/room_view.h"
#include "view/text.h"

// At the feet of the cat at the door and of those behind it, with any bribes.
void price_tags_draw(Canvas *canvas, const Run *run, Queue queue);

// Staff, favours and the night's own rules. Those that act on the queue's first tag are lit.
void hand_draw(const RoomView *view, Canvas *canvas, const Run *run, Queue queue, bool prompts);

// The card over the doorway: the night, the fish, and the takings against the rent.
void takings_draw(const RoomView *view, Canvas *canvas, const Run *run);
void takings_draw_shut_button(const RoomView *view, Canvas *canvas, const Run *run);

// Under the closing notice.
void takings_draw_verdict(const RoomView *view, Canvas *canvas, const Run *run);

// On that card.
void seats_draw(const RoomView *view, Canvas *canvas, const Run *run);

// Over the street: a bill as it is counted, its total, and the news that the rent is made.
void till_board_draw(const RoomView *view, Canvas *canvas, const Run *run);
bool till_board_is_up(const RoomView *view);

// What the coach is saying, and a ring round the thing that it is about.
void advice_draw(const RoomView *view, Canvas *canvas, const Run *run);
