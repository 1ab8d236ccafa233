"""The draft holds the answer to a night's question while the player changes it."""

from collections.abc import Mapping

from game.engine.commands import Refusal
from game.sunset.actions.defend import Defend
from game.sunset.actions.post import Post
from game.sunset.ai.night_jobs import BestNight, JobsFor
from game.sunset.preview import DefenceOdds, Job, Preview
from game.sunset.rules.posts import PostStep
from game.ui.screens.sunset.session import SunsetSession


class NightDraft:
    """It is always a legal command: a change that would be refused says why, and is not made."""

    def __init__(self, session: SunsetSession) -> None:
        assert session.view.question
        self.session, self.question = session, session.view.question
        self.at_dusk = self.question.kind == "posts"
        """Only then can people change walls."""
        self.suggested = session.run.ask(BestNight())
        self.posts: dict[int, int] = {}
        self.jobs: dict[int, Job] = {}
        self.leaving = False
        self._by_hand: set[int] = set()
        self.reset()
        self.walls = [odds.lot for odds in self.plan.defences]
        self.people = sorted(self.posts, key=self._rank)
        """Their order is fixed, so that nobody moves under the pointer when a job changes."""
        self.selected = self.people[0]

    def reset(self) -> None:
        """Goes back to the suggestion."""
        best, self._by_hand = self.suggested, set()
        if isinstance(best, Post):
            self.posts = dict(best.posts)
        else:
            assert self.question.lot is not None
            self.posts = dict.fromkeys(self.session.preview(best).who, self.question.lot)
            self.leaving, best = best.leave, self.session.run.ask(BestNight(stay=True))
        self.jobs = {job.who: job for job in best.jobs}

    @property
    def command(self) -> Post | Defend:
        return Defend(leave=True) if self.leaving else self._command(self.posts, self.jobs)

    @property
    def plan(self) -> Preview:
        return self.session.preview(self.command)

    @property
    def as_suggested(self) -> bool:
        best = self.suggested
        same_place = dict(best.posts) == self.posts if isinstance(best, Post) else best.leave == self.leaving
        return same_place and set(self.command.jobs) == set(best.jobs)

    def odds_at(self, lot: int) -> DefenceOdds:
        return self.plan.defences[self.walls.index(lot)]

    def at(self, lot: int | None) -> list[int]:
        """Returns those who are posted to a wall or, for None, asleep."""
        return [who for who in self.people if self.wall_of(who) == lot]

    def wall_of(self, who: int) -> int | None:
        return self.posts[who] if self.posts[who] in self.walls else None

    def bed_of(self, who: int) -> int | None:
        """Returns the quiet building that someone can sleep in, if there is one."""
        if not self.at_dusk:
            return None
        posting = self.session.preview(Post()).steps[0]
        assert isinstance(posting, PostStep)
        return None if posting.posts[who] in self.walls else posting.posts[who]

    def job_of(self, who: int) -> Job | None:
        return None if self.leaving else self.jobs.get(who)

    def choices(self) -> list[Job | None]:
        """Returns the jobs that the selected person can be given. None is waiting behind the wall."""
        if self.wall_of(self.selected) is None:
            return []
        refused = self.refused()
        return [*(job for job in self._jobs_of(self.selected) if job not in refused), None]

    def refused(self) -> dict[Job, Refusal]:
        """Returns the selected person's other jobs, each with what stands in its way."""
        plans = {job: self.plan_with(job) for job in self._jobs_of(self.selected)}
        return {job: plan for job, plan in plans.items() if isinstance(plan, Refusal)}

    @property
    def nothing_to_decide(self) -> bool:
        """Returns whether a later wave is empty, with nobody to tend, no wall to mend and none to lure."""
        if self.at_dusk or self.leaving or self.jobs or self.plan.defences[0].packs:
            return False
        chores = (job for who in self.people for job in self._jobs_of(who) if job.kind != "tend")
        return all(self.session.obstacle(Defend((job,))) for job in chores)

    def _jobs_of(self, who: int) -> list[Job]:
        lot = self.wall_of(who)
        return [] if lot is None else [*self.session.run.ask(JobsFor(who, lot))]

    def plan_with(self, job: Job | None) -> Preview | Refusal:
        return self.session.plan(self._command(self.posts, self._jobs_with(job)))

    def assign(self, job: Job | None) -> None:
        if self._try(self.posts, self._jobs_with(job)):
            self.leaving = False
            self._by_hand.add(self.selected)

    def step_job(self, step: int) -> None:
        """Gives the selected person the next job."""
        if jobs := self.choices():
            self.assign(jobs[(jobs.index(self.jobs.get(self.selected)) + step) % len(jobs)])

    def send(self, lot: int) -> None:
        """Moves the selected person. At both walls, any job not given by hand is suggested anew."""
        posts, touched = self.posts | {self.selected: lot}, (lot, self.posts[self.selected])
        if posts == self.posts:
            return
        if reason := self.session.obstacle(Post(tuple(posts.items()))):
            self.session.app.refuse(reason)
            return
        best = {job.who: job for job in self.session.run.ask(BestNight(posts=tuple(posts.items()))).jobs}
        self._by_hand.discard(self.selected)
        kept = self._by_hand | {who for who, post in posts.items() if post not in touched}
        jobs = {who: job for who, job in best.items() if who not in kept}
        jobs |= {who: job for who, job in self.jobs.items() if who in kept}
        # The jobs that are kept may need Ammo that the new ones have taken.
        self._try(posts, best if self.session.obstacle(self._command(posts, jobs)) else jobs)

    def _try(self, posts: dict[int, int], jobs: dict[int, Job]) -> bool:
        if reason := self.session.obstacle(self._command(posts, jobs)):
            self.session.app.refuse(reason)
            return False
        self.posts, self.jobs = posts, jobs
        self.session.app.sound.play("click")
        return True

    def _jobs_with(self, job: Job | None) -> dict[int, Job]:
        if job:
            return self.jobs | {job.who: job}
        return {who: it for who, it in self.jobs.items() if who != self.selected}

    def _command(self, posts: Mapping[int, int], jobs: Mapping[int, Job]) -> Post | Defend:
        given = tuple(jobs.values())
        return Post(tuple(posts.items()), given) if self.at_dusk else Defend(given)

    def _rank(self, who: int) -> tuple[int, bool, int]:
        lot, job = self.wall_of(who), self.jobs.get(who)
        wall = len(self.walls) if lot is None else self.walls.index(lot)
        return wall, not (job and job.pack), job.pack or 0 if job else 0
