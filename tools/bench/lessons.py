"""By how much each lesson's answer beats the next best request, on fresh deals."""

from concurrent.futures import ProcessPoolExecutor

from gofish.coach.lessons.positions import LESSONS, Lesson
from tools.bench import Figures
from tools.lessons import margins

DEALS = 2000


def _lead(lesson: Lesson) -> tuple[str, str]:
    return lesson.idea, "{:.1f} ±{:.1f} points".format(*min(margins(lesson, DEALS, 0).values()))


def report() -> Figures:
    with ProcessPoolExecutor() as pool:
        yield from pool.map(_lead, LESSONS)
