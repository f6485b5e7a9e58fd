import pytest

from ceaa_agent.think.commands.command import Change
from ceaa_agent.think.world.quantities import Misfit, measure, multiple_in


@pytest.mark.parametrize(
    ("said", "unit", "number"),
    [
        ("ten feet", "m", 3.048),
        ("five foot six", "m", 1.6764),
        ("a yard and a half", "m", 1.3716),
        ("40 cm", "m", 0.4),
        ("half a turn", "deg", 180),
        ("ninety degrees", "rad", 1.5708),
        ("77 Fahrenheit", "degC", 25),
        ("18 degrees", "degC", 18),
        ("a degree and a half", "degC", 1.5),
        ("a quarter of the way", "percent", 25),
        ("two miles an hour", "m/s", 0.89408),
    ],
)
def test_a_quantity_comes_in_the_slots_unit(said, unit, number):
    assert measure(said, unit) == pytest.approx(number, rel=1e-4)


def test_a_change_of_temperature_has_no_offset():
    assert measure("nine degrees Fahrenheit", "degC", is_change=True) == pytest.approx(5)


@pytest.mark.parametrize(("said", "unit"), [("two kilograms", "m"), ("a third", "degC")])
def test_a_unit_that_measures_something_else_does_not_fit(said, unit):
    with pytest.raises(Misfit):
        measure(said, unit)


@pytest.mark.parametrize(
    ("said", "factor"),
    [("twice as loud", 2), ("halve", 0.5), ("half a metre", 0), ("two and a half", 0)],
)
def test_a_multiple_stands_alone(said, factor):
    assert multiple_in(said) == factor


@pytest.mark.parametrize(("steps", "meant"), [(1, -1), (-1, -1)])
def test_a_bare_follow_up_never_turns_a_decrease_round(steps, meant):
    assert Change(steps=steps, goes_on=True).after(Change(by=-2)).steps == meant
