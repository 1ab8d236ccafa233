"""These functions say what a defender's job does."""

from game.content.text import N_
from game.sunset.preview import Job, JobKind, Preview
from game.ui.narration.number_format import between
from game.ui.screens.sunset.night.draft import NightDraft
from game.ui.spans import Span, Words

_ABOUT: dict[JobKind | None, str] = {
    "fight": N_("Goes out to fight the pack. A win kills it all, and a defeat wounds or kills."),
    "shoot": N_("Shoots from safety, before any fight. It spends Ammo."),
    "mend": N_("Adds {range} to the barricade before the blows fall. It spends Materials."),
    "draw_off": N_("Lures {range} of the next wave away, at no risk."),
    "tend": N_("Treats the worst hurt after the fights, or else calms the lowest in Will."),
    None: N_("Stays behind the wall, and fights only if it falls."),
}


def about_job(draft: NightDraft, job: Job | None) -> Words:
    """Says what a job of the selected person's does."""
    session, plan = draft.session, draft.plan_with(job)
    assert isinstance(plan, Preview)
    if job and job.fires:
        gun = session.app.tr("Goes out to fight with a gun. It spends Ammo.")
        alone = session.app.tr("With nobody fighting by hand, a defeat is deadlier.")
        return [gun, " ", Span(alone, "warn")] if _shoots_uncovered(job, plan) else gun
    chores = (it.gain for odds in plan.defences for it in odds.chores if it.who == draft.selected)
    least, most = next(chores, (0, 0))
    return session.app.say(_ABOUT[job.kind if job else None], range=between(session.app.tr, least, most))


def _shoots_uncovered(job: Job, plan: Preview) -> bool:
    """Returns whether the job is a gunfight with nobody in melee, which has a worse table for a defeat."""
    fights = (pack.fight for odds in plan.defences for pack in odds.packs if pack.pack == job.pack)
    return not any(it.role == "melee" for fight in fights if fight for it in fight.line)
