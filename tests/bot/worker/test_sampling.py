import asyncio
from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from bot.worker import WorkerReason
from bot.worker.sampling import Sampling
from rules.forecast.tally import batch, within
from rules.odds.reasons import OddsReason
from rules.refusal import Refusal
from tests.rules.forecast.parties import sample
from tests.rules.odds.figures import four_against_six

SETUP, NEVER = four_against_six("ffw"), within(0)


@asynccontextmanager
async def cores(count):
    sampling = Sampling(count)
    try:
        yield sampling
    finally:
        await sampling.close()


@pytest.mark.parametrize("count", [1, 3])
async def test_a_seed_gives_the_same_fights_on_any_number_of_cores(count):
    async with cores(count) as sampling:
        result = await sampling.sample(1, SETUP, 5, within(0.03), 600)
    assert result == await sample(SETUP, 5, within(0.03))
    assert result.fights > 100


async def test_without_time_the_answer_is_rough_and_a_refusal_still_arrives():
    async with cores(1) as sampling:
        answers = await asyncio.gather(*(sampling.sample(1, SETUP, 5, NEVER, 0) for _ in range(3)))
        assert answers == [batch(SETUP, 5, 0)] * 3 and answers[0].margin > 0.05
        with pytest.raises(Refusal) as refused:
            await sampling.sample(1, replace(SETUP, figures=SETUP.figures[:4]), 5, NEVER, 0)
    assert refused.value.reason is OddsReason.NO_FOES


async def test_a_table_that_never_has_enough_holds_up_no_other_and_closing_ends_it():
    async with cores(1) as sampling:
        endless = [asyncio.create_task(sampling.sample(1, SETUP, 5, NEVER, 600)) for _ in range(30)]
        await asyncio.sleep(0)
        assert (await sampling.sample(2, SETUP, 5, within(0.1), 600)).margin <= 0.1
        assert not any(task.done() for task in endless)
    ends = await asyncio.gather(*endless, return_exceptions=True)
    assert {refusal.reason for refusal in ends} == {WorkerReason.STOPPED}
