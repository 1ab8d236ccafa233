"""These functions say what a defender's job does."""

from game.content.text import N_
from game.engine.commands import Refusal
from game.sunset.preview import Job, JobKind, Preview
from game.ui.narration.number_format import between
from game.ui.screens.sunset.night.draft import NightDraft
from game.ui.spans import Words, styled

UNCOVERED = N_("A gun with no cover in melee makes a defeat deadlier.")
_ABOUT: dict[JobKind | None, str] = {
    "fight": N_("Goes out to fight the pack. A win kills it all, and a defeat wounds or kills."),
    "shoot": N_("Shoots from safety, before any fight. It spends Ammo."),
    "mend": N_("Adds {range} to the barricade before the blows fall. It spends Materials."),
    "draw_off": N_("Leads {range} of the next wave away, at no risk."),
    "tend": N_("Treats the worst hurt after the fights, or else calms the lowest in Will."),
    None: N_("Stays behind the wall, and fights only if it falls."),
}


def about_job(draft: NightDraft, job: Job | None) -> Words:
    """Says what a job of the selected person's does, or why they cannot do it."""
    session, plan = draft.session, draft.plan_with(job)
    if isinstance(plan, Refusal):
        return styled(session.words.refusal(plan), "warn")
    if job and job.fires:
        gun = session.app.tr("Spends Ammo, and gives up opening fire as a push.")
        return [gun, " ", session.app.tr(UNCOVERED)] if shoots_uncovered(job, plan) else gun
    chores = (it.gain for odds in plan.defences for it in odds.chores if it.who == draft.selected)
    least, most = next(chores, (0, 0))
    return session.app.say(_ABOUT[job.kind if job else None], range=between(session.app.tr, least, most))


def shoots_uncovered(job: Job | None, plan: Preview | Refusal) -> bool:
    """Returns whether the job is a gunfight with nobody in melee, which has a worse table for a defeat."""
    if not (job and job.fires) or isinstance(plan, Refusal):
        return False
    fights = (pack.fight for odds in plan.defences for pack in odds.packs if pack.pack == job.pack)
    return not any(it.role == "melee" for fight in fights if fight for it in fight.line)
