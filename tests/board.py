"""Handling the board as people do, for every game's browser tests. Places are in inches."""

import json


def token(visitor, name):
    return visitor.page.locator(f".bd-token[data-name={json.dumps(name, ensure_ascii=False)}]")


def place_of(visitor, name):
    return tuple(
        float(part) for part in token(visitor, name).get_attribute("data-place").split(",")
    )


def pixels(visitor, where):
    """Where a token, by its name, or a place is in the window."""
    x, y = place_of(visitor, where) if isinstance(where, str) else where
    visitor.page.locator(".bd-table").scroll_into_view_if_needed()
    return visitor.page.locator(".bd-map").evaluate(
        """(map, [x, y]) => {
            const point = new DOMPoint(x, y).matrixTransform(map.getScreenCTM());
            return [point.x, point.y];
        }""",
        [x, y],
    )


def swipe(visitor, *fingers):
    """Each finger goes from one pair of pixels to another."""
    session = visitor.page.context.new_cdp_session(visitor.page)
    for step in range(5):
        points = [
            {"id": n, "x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4}
            for n, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def drag(visitor, start, end, touch=False):
    """Each end is a token's name or a place."""

    def do():
        here, there = pixels(visitor, start), pixels(visitor, end)
        if touch:
            swipe(visitor, (here, there))
        else:
            mouse = visitor.page.mouse
            mouse.move(*here)
            mouse.down()
            mouse.move(*there, steps=3)
            mouse.up()

    visitor._deliberately(do)


def point(visitor, where):
    visitor._deliberately(lambda: visitor.page.mouse.click(*pixels(visitor, where)))


def mark(visitor, name, touch=False, slide=False):
    """A right-click or a long press. A slide before letting go gives the second mark."""

    def do():
        x, y = pixels(visitor, name)
        if not touch:
            mouse = visitor.page.mouse
            mouse.move(x, y)
            mouse.down(button="right")
            mouse.move(x + 40 * slide, y)
            mouse.up(button="right")
            return
        session = visitor.page.context.new_cdp_session(visitor.page)
        finger = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        session.send("Input.dispatchTouchEvent", finger)
        visitor.sees("Let go to mark it")
        if slide:
            finger = {"type": "touchMove", "touchPoints": [{"x": x + 40, "y": y}]}
            session.send("Input.dispatchTouchEvent", finger)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    visitor._deliberately(do)


def tap_token(visitor, name):
    point(visitor, name)
