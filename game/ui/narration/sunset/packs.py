"""This names a pack, a push and a defender's job, for the labels, the log and the screens."""

from collections.abc import Sequence

from game.content.text import N_
from game.sunset.content.stats import USER
from game.sunset.preview import Job, JobKind, PushOption
from game.sunset.rules.pushes import extra_push
from game.sunset.view import PackView, View
from game.ui.narration.lists import listed
from game.ui.narration.number_format import change
from game.ui.narration.sunset.effects import effects
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.spans import Line, joined

JOBS: dict[JobKind | None, str] = {
    "fight": N_("Fight"),
    "shoot": N_("Shoot"),
    "mend": N_("Mend the wall"),
    "draw_off": N_("Lure the next wave"),
    "tend": N_("Tend"),
    None: N_("Wait"),
}
_DOING = {
    "fight": N_("{who} {count:fights|fight} {pack}"),
    "shoot": N_("{who} {count:shoots|shoot} at {pack}"),
    "mend": N_("{who} {count:mends|mend} the wall"),
    "draw_off": N_("{who} {count:lures|lure} the next wave away"),
    "tend": N_("{who} {count:tends|tend} the hurt"),
}
_PUSHES = {
    "fire": N_("Open fire"),
    "throw": N_("Throw it"),
    "break": N_("Break the weapon"),
    "grit": N_("Grit your teeth"),
}


def packs_in_sight(view: View) -> dict[int, tuple[int, PackView]]:
    """Returns each known pack by its id, with the lot that it stands on or, if that is unseen, comes from."""
    marching = {pack.id: (attack.source, pack) for attack in view.attacks for pack in attack.packs}
    return marching | {pack.id: (lot, pack) for lot, here in view.lots.items() for pack in here.packs}


def pack_name(words: Lexicon, pack: int) -> Line:
    """Names a pack by who is in it, such as "5 walkers, 1 runner". Like packs on one lot are numbered."""
    known = packs_in_sight(words.view)
    if pack not in known:
        return words.say("the dead")
    lot, this = known[pack]
    alike = sorted(
        it.id for at, it in known.values() if at == lot and sorted(it.enemies) == sorted(this.enemies)
    )
    name = words.enemies(this.enemies)
    if len(alike) == 1:
        return name
    return words.say("{enemies} (pack {number})", enemies=name, number=alike.index(pack) + 1)


def push_name(words: Lexicon, kind: str) -> str:
    """Names a kind of push. One that the content no longer has shows its key."""
    extra = extra_push(words.content, kind)
    return words.tr(extra.name if extra else _PUSHES[kind]) if extra or kind in _PUSHES else kind


def push_cost(words: Lexicon, push: PushOption) -> Line:
    """Says what a push gives up, such as "1 Ammo, noise"."""
    if push.kind == "fire":
        return (
            words.say("{ammo}, noise", ammo=words.resources({"ammo": push.ammo}))
            if push.ammo
            else words.say("noise")
        )
    if push.weapon:
        return words.say("{gear} lost", gear=words.gear(push.weapon))
    if push.kind == "grit":
        return words.say("{by} Will", by=change(-words.rules.pushes.grit_will))
    extra, owner = extra_push(words.content, push.kind), push.kind.partition("/")[0]
    costs = [effects(words, extra.effects, {USER: push.who})] if extra else []
    if owner.startswith("items."):
        costs.append(words.say("one use of {gear}", gear=words.gear(owner.removeprefix("items."))))
    return joined(", ", [cost for cost in costs if cost]) or words.say("nothing")


def push_line(words: Lexicon, push: PushOption) -> Line:
    """Says what a push is, what it adds and what it costs, such as "Open fire +2 (1 Ammo, noise)"."""
    return words.say(
        "{push} {by} ({cost})",
        push=push_name(words, push.kind),
        by=change(push.adds),
        cost=push_cost(words, push),
    )


def job_name(words: Lexicon, job: Job | None) -> Line:
    """Names a job and its pack, such as "Shoot: 4 walkers". None is the job of waiting behind the wall."""
    name = words.say(N_("Fight with a gun") if job and job.fires else JOBS[job.kind if job else None])
    if job is None or job.pack is None:
        return name
    return words.say("{job}: {pack}", job=name, pack=pack_name(words, job.pack))


def jobs_line(words: Lexicon, jobs: Sequence[Job]) -> Line:
    """Says who does what at one wall, such as "Ann and Bo fight 5 walkers; Cy mends the wall"."""
    parts = []
    for kind, pack in dict.fromkeys((job.kind, job.pack) for job in jobs):
        who = [
            words.say("{who} (gun)", who=words.person(job.who)) if job.fires else [words.person(job.who)]
            for job in jobs
            if (job.kind, job.pack) == (kind, pack)
        ]
        target = [] if pack is None else pack_name(words, pack)
        parts.append(words.say(_DOING[kind], who=listed(words.tr, who), count=len(who), pack=target))
    return joined("; ", parts)
