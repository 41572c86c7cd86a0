"""Whether one part of a page fits the room that it has."""


def hidden(visitor, selector):
    """The most pixels that it would have to be scrolled, across or down."""
    return visitor.page.locator(selector).evaluate(
        "(it) => Math.max(it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight)"
    )
