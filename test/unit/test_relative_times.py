from datetime import datetime
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ceaa_agent.language.dates import written_date
from ceaa_agent.language.relative_times import relative_times, with_dates

SAID = datetime(2031, 3, 12, 9, 30)  # a Wednesday


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("Yesterday I pruned it.", "on Tuesday 11 March 2031 I pruned it."),
        ("it is shut until tomorrow", "it is shut until Thursday 13 March 2031"),
        ("we sail tomorrow morning", "we sail on the morning of Thursday 13 March 2031"),
        ("it rained last night", "it rained on the night of Tuesday 11 March 2031"),
        ("I rang last Wednesday", "I rang on Wednesday 5 March 2031"),
        ("I rang last Fri", "I rang on Friday 7 March 2031"),
        ("she starts next Monday", "she starts on Monday 17 March 2031"),
        ("he left last week", "he left in the week before Wednesday 12 March 2031"),
        ("it opens next month", "it opens in April 2031"),
        ("we met three years ago", "we met in 2028"),
        ("it came a fortnight ago", "it came on Wednesday 26 February 2031"),
        ("I ate twenty five minutes ago", "I ate at 09:05 on Wednesday 12 March 2031"),
        ("it broke a few days ago", "it broke a few days before Wednesday 12 March 2031"),
        ("it is in the last week of June", None),
        ("my last year at school was hard", None),
        ("the glue dries in two days", None),
        ("tomorrow's lunch is soup", None),
        ("I like this sun", None),
        ("it formed 9000000 years ago", None),
    ],
)
def test_a_time_is_replaced_by_its_date_only_where_that_means_the_same(text, fixed):
    assert with_dates(text, relative_times(text, SAID)) == (fixed or text)


@pytest.mark.parametrize(
    ("heading", "day"),
    [("4:10 pm on 9 April, 2031", 9), ("Minutes > April 3rd 2031", 3), ("2031-04-07", 7)],
)
def test_a_heading_gives_its_date(heading, day):
    assert written_date(heading).date() == datetime(2031, 4, day).date()


@pytest.mark.parametrize("heading", ["Room 12", "9 April", "31 February 2031"])
def test_a_heading_without_a_whole_date_gives_none(heading):
    assert written_date(heading) is None


WORDS = "in a an half two 7 1e9 day days weeks year ago from now last next this today night the"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join))
def test_the_times_that_are_replaced_never_overlap(text):
    times = [one for one in relative_times(text, SAID) if one.is_certain]
    assert all(first.end <= second.start for first, second in pairwise(times))
